"""An agenda in the editor, which asks the server after each change and takes what follows."""

from survival.workshops.agenda import library, shipped

DEFAULTS = {
    "bank": {"seconds": None, "setup": {"deal": {"level": "easy"}}},
    "knockmdown": {"seconds": None, "setup": {"dice": "2d6", "tokens": 12}},
}


class Editor:
    def __init__(self, client, *steps, key=None):
        plan = library.fields_of(shipped.AGENDAS[key]()) if key else {"steps": list(steps)}
        self.client, self.agenda = client, {"title": "Plan", "remote": False, "chat": False, **plan}
        self.steps = self.agenda["steps"]
        self.ask()

    def ask(self, games_before=None):
        body = {**self.agenda, "games_before": games_before or {}}
        self.advice = self.client.post("/agendas/advice/", body, "application/json").json()["steps"]
        for step, advice in zip(self.steps, self.advice, strict=True):
            step.update(advice["follows"])

    @property
    def rounds(self):
        return {n: step for n, step in enumerate(self.steps) if step["step"] == "round"}

    @property
    def warnings(self):
        return {n: advice["warning"] for n, advice in enumerate(self.advice) if advice["warning"]}

    def choose_game(self, index, game):
        was = self.steps[index]["game"]
        self.steps[index].update(DEFAULTS[game], game=game, silos=False)
        self.ask({index: was})

    def set_up(self, game, **setup):
        """Every round of that game."""
        for round in self.rounds.values():
            if round["game"] == game:
                round["setup"] = {**round["setup"], **setup}
        self.ask()

    def save(self):
        answer = self.client.post("/agendas/new/save/", {"agenda": self.agenda}, "application/json")
        assert "error" not in answer.json(), answer.json()
        return answer.json()["key"]
