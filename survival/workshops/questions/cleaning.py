"""A workshop's typed text, tidied and held to its limits: questions, answers, slides, reports."""

import re

from msgspec.structs import replace

from survival.engine import limits
from survival.engine.wording import Refusal
from survival.review.sponsor.choices import ReportChoices
from survival.rooms.seats.names import clean_title, tidy
from survival.workshops.questions.events import SCALE, GiveAnswer, Question
from survival.workshops.questions.state import require_fitting
from survival.workshops.slides.events import Words


def passage(typed: str) -> str:
    """Tidied line by line. It keeps its line breaks, and one blank line between paragraphs."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, typed.splitlines()))).strip("\n")


def clean_words(words: Words) -> Words:
    text = passage(words.text)
    if len(text) > limits.SLIDE_LENGTH or text.count("\n") >= limits.SLIDE_LINES:
        raise Refusal(
            "A slide can have up to {limit} characters, on up to {lines} lines.",
            limit=limits.SLIDE_LENGTH,
            lines=limits.SLIDE_LINES,
        )
    return Words(clean_title(words.title), text)


def clean_question(question: Question) -> Question:
    require_fitting(question)
    if not (text := tidy(question.text)):
        raise Refusal("Please type a question.")
    if len(text) > limits.QUESTION_LENGTH:
        raise Refusal("A question can have up to {limit} characters.", limit=limits.QUESTION_LENGTH)
    choices = tuple(filter(None, map(_label, question.choices)))
    if question.form == "choice" and not 2 <= len(choices) <= limits.CHOICES:
        raise Refusal("Give from 2 to {limit} choices.", limit=limits.CHOICES)
    if question.form != "choice" and choices:
        raise Refusal("Only a question of the kind “choice” has choices.")
    if len({choice.casefold() for choice in choices}) < len(choices):
        raise Refusal("Two of the choices are the same.")
    low, high = map(_label, (question.low, question.high) if question.form == "scale" else ("", ""))
    return Question(
        question.form,
        text,
        choices,
        low,
        high,
        question.named,
        question.predicts,
        question.commitment,
    )


def clean_answer(question: Question, given: GiveAnswer) -> tuple[str, float | None]:
    """The `text` and the `value` to keep."""
    if question.form == "text":
        if not (text := passage(given.text or "")):
            raise Refusal("Please type an answer.")
        if len(text) > limits.ANSWER_LENGTH:
            raise Refusal(
                "An answer can have up to {limit} characters.", limit=limits.ANSWER_LENGTH
            )
        return text, None
    if question.form == "choice":
        for index, choice in enumerate(question.choices):
            said = isinstance(given.choice, str) and tidy(given.choice).casefold()
            if choice.casefold() == said or given.choice == index:
                return "", index
        raise Refusal("Please pick one of the choices.")
    if question.form == "scale" and given.value not in SCALE:
        raise Refusal("Please pick a whole number from 1 to 5.")
    if question.predicts and given.value is not None and (given.value < 0 or given.value % 1):
        raise Refusal("Please give a whole number, 0 or more.")
    if given.value is None or not abs(given.value) <= limits.LARGEST_ANSWER:
        raise Refusal("Please give a number of up to nine digits.")
    return "", given.value


def clean_report(choices: ReportChoices) -> ReportChoices:
    if len(commentary := passage(choices.commentary)) > limits.COMMENTARY_LENGTH:
        raise Refusal(
            "The commentary can have up to {limit} characters.", limit=limits.COMMENTARY_LENGTH
        )
    client, led_by = clean_title(choices.client), clean_title(choices.led_by)
    return replace(choices, client=client, led_by=led_by, commentary=commentary)


def _label(typed: str) -> str:
    if len(label := tidy(typed)) > limits.CHOICE_LENGTH:
        raise Refusal(
            "A choice or a label can have up to {limit} characters.", limit=limits.CHOICE_LENGTH
        )
    return label
