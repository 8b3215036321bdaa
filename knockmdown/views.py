"""The solver with no room: a page for preparing, and its answers, which the dashboard asks too."""

from collections.abc import Callable

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from knockmdown.debrief import talking
from knockmdown.dice import PRESETS, Dice
from knockmdown.parsing import parse_allocation, remark_on_weights
from knockmdown.play.screens import dice_view
from knockmdown.play.settings import Setup, dice_for, settings_for
from knockmdown.solver import advice, expected_rolls, finishing_quantile, optimum
from knockmdown.solver.scoring import score_board
from survival.engine.wording import Phrase, Refusal
from survival.web.catalogues import translate


@login_required
@require_safe
def prepare(request: HttpRequest) -> HttpResponse:
    return render(request, "knockmdown/prepare.html")


@login_required
@require_safe
def presets(request: HttpRequest) -> HttpResponse:
    def setup(dice: Dice, tokens: int) -> dict[str, object]:
        if dice.kind == "spinner":
            return {"weights": " ".join(map(str, dice.weights)), "tokens": tokens}
        return {"dice": dice.name, "tokens": tokens}

    listed = [
        {
            "title": preset.title.render(translate),
            "setup": setup(preset.dice, preset.tokens),
            "puzzle": preset.dice.puzzle(preset.tokens),
        }
        for preset in PRESETS.values()
    ]
    return JsonResponse({"presets": listed})


@login_required
@require_safe
def dice(request: HttpRequest) -> HttpResponse:
    """Checks a set-up and gives its bins, with no answer that could spoil a mirrored screen."""

    def describe(dice: Dice, tokens: int) -> object:
        remark = remark_on_weights(request.GET["weights"]) if dice.kind == "spinner" else None
        view = msgspec.structs.asdict(dice_view(dice))
        return {"dice": {**view, "puzzle": dice.puzzle(tokens), "remark": remark}}

    return _answer(request, describe)


@login_required
@require_safe
def best(request: HttpRequest) -> HttpResponse:
    def solve(dice: Dice, tokens: int) -> object:
        boards = {
            "optimum": optimum(tokens, dice.weights),
            "proportional": advice.proportional(tokens, dice.weights),
        }
        figures = {
            name: {
                "board": board,
                "expected_rolls": expected_rolls(board, dice.weights),
                "median": finishing_quantile(board, dice.weights, 0.5),
                "nearly_always": finishing_quantile(board, dice.weights, 0.95),
            }
            for name, board in boards.items()
        }
        return {"dice": dice_view(dice), **figures}

    return _answer(request, solve)


@login_required
@require_safe
def score(request: HttpRequest) -> HttpResponse:
    def compare(dice: Dice, tokens: int) -> object:
        board = parse_allocation(request.GET.get("board", ""), len(dice.weights), tokens)
        fewest = expected_rolls(optimum(tokens, dice.weights), dice.weights)
        own = score_board(board, dice)
        verdict = talking.beside_the_best(own.expected_rolls, fewest, own.optimal)
        return {"dice": dice_view(dice), "score": own, "fewest_rolls": fewest, "verdict": verdict}

    return _answer(request, compare)


@login_required
@require_safe
def approach(request: HttpRequest) -> HttpResponse:
    return _answer(
        request, lambda dice, _: {"dice": dice_view(dice), "rows": advice.approach(dice.weights)}
    )


def _answer(request: HttpRequest, work: Callable[[Dice, int], object]) -> HttpResponse:
    try:
        settings = settings_for(_setup(request))
        answer = work(dice_for(settings), settings.tokens)
    except Refusal as refusal:
        # Half-typed questions are the usual case, and a browser logs every 400 as an error.
        return JsonResponse({"error": refusal.render(translate)})
    return JsonResponse(msgspec.to_builtins(answer, enc_hook=Phrase.as_sent))


def _setup(request: HttpRequest) -> Setup:
    names = request.GET.keys() & {"dice", "weights", "tokens"}
    try:
        return msgspec.convert({n: request.GET[n].strip() for n in names}, Setup, strict=False)
    except msgspec.ValidationError:
        raise Refusal("Tokens and rolls are counted in whole numbers.") from None
