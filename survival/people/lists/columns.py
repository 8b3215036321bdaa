"""Finding the row of headings, and guessing what each column holds."""

from collections.abc import Callable, Sequence

from survival.people.lists import cells, headings
from survival.people.lists.headings import NAMING, Role
from survival.people.lists.sheet import Row

# Headings are looked for among this many rows, and a column is judged by as many.
TOP_ROWS = 30


def roles_in(row: Row) -> set[Role]:
    if any("@" in cell for cell in row.cells):
        return set()
    return {headings.role_of(cell) for cell in row.filled} - {Role.NONE}


def named_header(rows: Sequence[Row]) -> Row | None:
    """The row near the top with the most known headings. A title may have one, too."""
    best, most, widest = None, (0, 0), 0
    for row in rows[:TOP_ROWS]:
        roles, width = roles_in(row), len(row.filled)
        # A group may be called "Service", and one known word further down may be somebody's name.
        stands_out = len(roles) > 1 or width > widest or (roles & NAMING and widest < 2)
        is_likely = roles - {Role.GROUP} and stands_out
        if is_likely and (len(roles), width) >= most and not (best and best.cells == row.cells):
            best, most = row, (len(roles), width)
        widest = max(widest, width)
    return best


def header_number(rows: Sequence[Row]) -> int:
    """People start below this row. It is 0 if they start at the top."""
    if header := named_header(rows):
        return header.number
    lone = 0
    while lone < len(rows) and len(rows[lone].filled) == 1:
        lone += 1
    is_title = 0 < lone < min(4, len(rows)) and rows[lone].number > rows[lone - 1].number + 1
    return rows[lone - 1].number if is_title else 0


def guess(header: Row, body: Sequence[Row]) -> list[Role]:
    width = max(len(row.cells) for row in (header, *body))
    used = {column for row in body for column, cell in enumerate(row.cells) if cell.strip()}
    values = [
        [text for row in body[:TOP_ROWS] if (text := cells.value(row.cell(column)))]
        for column in range(width)
    ]
    roles = [Role.NONE] * width
    meanings = [headings.meaning(header.cell(column)) for column in range(width)]
    for column in sorted(range(width), key=lambda each: (each not in used, meanings[each][1])):
        role = meanings[column][0]
        if role not in roles or role is Role.LAST:
            roles[column] = role
    _settle_names(roles, body[:TOP_ROWS])
    _by_content(roles, values, has_headings=bool(roles_in(header)))
    return roles


def _settle_names(roles: list[Role], body: Sequence[Row]) -> None:
    """Beside "Vorname", "Name" is the last name. Beside "Apellidos", "Nombre" is the first."""
    parts = [column for column, role in enumerate(roles) if role in (Role.FIRST, Role.LAST)]
    if Role.NAME not in roles or not parts:
        return
    name, missing = roles.index(Role.NAME), {Role.FIRST, Role.LAST} - set(roles)
    repeats = sum(row.cell(parts[0]).strip() in row.cell(name).split() for row in body)
    if missing and 2 * repeats <= len(body):
        roles[name] = missing.pop()
    else:
        for column in parts:
            roles[column] = Role.NONE


def _by_content(roles: list[Role], values: Sequence[Sequence[str]], has_headings: bool) -> None:
    """Under headings, only a name and an address are worth a guess."""

    def free(test: Callable[[str], object]) -> list[int]:
        return [
            column
            for column, texts in enumerate(values)
            if roles[column] is Role.NONE and 2 * sum(bool(test(t)) for t in texts) > len(texts)
        ]

    def take(role: Role, candidates: Sequence[int]) -> None:
        if candidates and role not in roles:
            roles[candidates[0]] = role

    def repeats(column: int) -> bool:
        return len({text.casefold() for text in values[column]}) <= 0.8 * len(values[column])

    def is_wordy(text: str) -> bool:
        return cells.has_letters(text) and "@" not in text and not cells.has_digits(text)

    if NAMING.isdisjoint(roles):
        take(Role.NAME, free(lambda text: all(cells.name_and_address(text))))
    if NAMING.isdisjoint(roles):
        wordy = free(is_wordy) or free(lambda text: cells.has_letters(text) and "@" not in text)
        names = [column for column in wordy if not repeats(column)] or wordy
        one_word = free(lambda text: " " not in text)
        # In a few rows, a group need not repeat. Beside a whole name it is then the likelier.
        is_half = bool(names) and (names[0] in one_word or len(values[names[0]]) > 5)
        if is_half and names[0] + 1 in names:
            roles[names[0]], roles[names[1]] = Role.FIRST, Role.LAST
        else:
            take(Role.NAME, names)
    take(Role.EMAIL, free(cells.is_address))
    if not has_headings:
        take(Role.GROUP, [column for column in free(cells.has_letters) if repeats(column)])
        take(Role.GROUP, free(is_wordy))
        small = free(lambda text: len(text) < 3 and cells.has_digits(text))
        take(Role.TABLE, [column for column in small if repeats(column)])
        take(Role.ID, [c for c in free(cells.has_digits) if c not in small and not repeats(c)])
