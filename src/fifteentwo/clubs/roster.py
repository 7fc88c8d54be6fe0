"""Reading a list of members as people keep it: pasted names, or a spreadsheet's CSV."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from fifteentwo.refusals import Refusal
from fifteentwo.rules.errors import quote

MOST_LINES = 10_000
MOST_CELLS = 100_000
"""Rows times columns. Both limits leave room for a full club, and bound the work of reading."""
TOP_ROWS = 10
"""Titles and the heading are looked for in this many rows, as each is weighed against all below."""

_SEPARATORS = "\t;,|"
_WHOLE = re.compile(r"((full|member'?s?|player'?s?) )?names?( surname)?|players?|members?|who")
_FIRST = re.compile(r"first|((first|given|christian) ?names?|forenames?)( .*)?")
_LAST = re.compile(r"last|((last|family|second) ?name|last initial|surname)( .*)?")
_BULLET = re.compile(r"^(\d+\s*[.):]\s*|\d+\s+(-\s+)?|[-–*•·]\s+)")
_TITLE = re.compile(
    r"\d{4}|:$|^#|\b(club|roster|members(hip)?|players|cribbage|league|list|season|report|export(ed)?)\b",
    re.I,
)
_FOOTER = re.compile(
    r"^(grand )?(sub)?total\b|^\d+ (members|players|names|rows|records)$"
    r"|^page \d|^#(?!\d)|^end of\b",
    re.I,
)


class Row(NamedTuple):
    line: int
    cells: list[str]


class Read(NamedTuple):
    line: int
    text: str
    is_name: bool
    """If not, it was passed over, and is shown so that the director can overrule that."""


def read_roster(text: str) -> list[Read]:
    if text.startswith(("PK\3\4", "%PDF")) or "\0" in text:
        raise Refusal("roster_not_text")
    lines = re.split(r"\r\n|\r|\n", text.lstrip("\ufeff"))
    _require_small(len(lines) <= MOST_LINES)
    if garbled := next((at for at, line in enumerate(lines, 1) if "\ufffd" in line), None):
        raise Refusal("roster_garbled", line=garbled)
    lines = ["" if re.fullmatch(r'"?sep=."?\s*', line, re.I) else line for line in lines]
    # The right separator is the one that splits the most rows.
    separator = max(
        _SEPARATORS, key=lambda one: sum(len(row.cells) > 1 for row in _rows(lines, one))
    )
    rows = _rows(lines, separator, strict=True)
    _require_small(len(rows) * _width(rows) <= MOST_CELLS)
    for at, row in enumerate(rows[:TOP_ROWS]):
        if columns := _named_columns(row, rows[at + 1 :]):
            found = _with_heading(rows[:at], row, rows[at + 1 :], columns)
            break
    else:
        found = [] if rows and _is_heading(rows[-1]) else _without_heading(rows)
    if not any(read.is_name for read in found):
        raise Refusal("roster_empty")
    return found


def _require_small(small: bool) -> None:
    if not small:
        raise Refusal("roster_too_large", lines=f"{MOST_LINES:,}", cells=f"{MOST_CELLS:,}")


def _width(rows: Sequence[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def _rows(lines: Sequence[str], separator: str, strict: bool = False) -> list[Row]:
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=strict
    )
    rows, first = [], 1
    try:
        for cells in reader:
            tidy = [" ".join(cell.split()) for cell in cells]
            if any(char.isalnum() for cell in tidy for char in cell):
                rows.append(Row(first, tidy))
            first = reader.line_num + 1
    except csv.Error:
        raise Refusal("roster_unreadable", line=first) from None
    return rows


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _whole(row: Row) -> str:
    return ", ".join(filter(None, row.cells))


def _like_a_name(text: str) -> bool:
    return (
        any(map(str.isalpha, text))
        and "@" not in text[1:]
        and not re.search(r"\d{3}|\d[/.-]\d", text)
    )


def _holds_names(rows: Sequence[Row], column: int) -> bool:
    filled = [cell for row in rows if (cell := _cell(row, column))]
    ticks = {cell.casefold() for cell in filled} <= {"yes", "no", "y", "n", "x", "true", "false"}
    return not ticks and 2 * sum(map(_like_a_name, filled)) > len(filled)


def _headings(row: Row) -> list[str]:
    return [
        re.sub(r"[\W_]+", " ", cell.casefold().replace("'", "").replace("’", "")).strip()
        for cell in row.cells
    ]


def _named_columns(row: Row, below: Sequence[Row]) -> list[int]:
    """If this row is the heading, the columns that make up a name."""
    headings = _headings(row)
    whole, first, last = (
        [
            at
            for at, heading in enumerate(headings)
            if pattern.fullmatch(heading) and _holds_names(below, at)
        ]
        for pattern in (_WHOLE, _FIRST, _LAST)
    )
    # A title such as "Members" may stand above the real heading.
    if whole and len([*filter(None, headings)]) == 1 and any(_is_heading(one) for one in below[:3]):
        return []
    if len(first) == len(last) == 1:
        return first + last
    if len(whole) > 1:
        raise Refusal(
            "roster_two_columns",
            line=row.line,
            one=quote(row.cells[whole[0]]),
            other=quote(row.cells[whole[1]]),
        )
    # Beside "Surname", "Name" is the first name.
    return (whole or first) + last if whole or len(first + last) == 1 else []


def _is_heading(row: Row) -> bool:
    return any(
        pattern.fullmatch(heading)
        for heading in _headings(row)
        for pattern in (_WHOLE, _FIRST, _LAST)
    )


def _joined(name: str, surname: str = "") -> str:
    """A sheet may repeat the surname in a column of its own, to sort by."""
    repeated = name.casefold().endswith(f" {surname.casefold()}")
    return name if repeated else f"{name} {surname}".strip()


def _is_name(name: str, row: Row) -> bool:
    return _like_a_name(name) and not _FOOTER.search(_whole(row))


def _with_heading(
    above: Sequence[Row], heading: Row, rows: Sequence[Row], columns: Sequence[int]
) -> list[Read]:
    found = [Read(row.line, _whole(row), False) for row in above]
    # With one column there is nothing to separate, so a comma is part of the name.
    alone = len(heading.cells) == 1
    uneven = len({len(row.cells) for row in rows}) > 1 or len(rows) == 1
    for row in rows:
        if _headings(row) == _headings(heading):
            continue
        # Even an empty cell too many may mean that a name's comma has split it.
        extra = row.cells[len(heading.cells) :]
        if not alone and (any(extra) or (extra and uneven)):
            raise Refusal("roster_ragged", line=row.line)
        parts = [_whole(row)] if alone else [_cell(row, column) for column in columns]
        name = _BULLET.sub("", parts[0]) if alone else _joined(*parts)
        is_name = _is_name(name, row)
        found.append(Read(row.line, name if is_name else _whole(row), is_name))
    return found


def _without_heading(rows: list[Row]) -> list[Read]:
    # One line may hold them all, but "Smith, John" could be one person or two.
    names = [*filter(None, rows[0].cells)] if len(rows) == 1 else []
    several = len(names) > 2 or (len(names) == 2 and all(" " in name for name in names))
    if several and all(map(_like_a_name, names)):
        return [Read(rows[0].line, re.sub(r"^(and|&) ", "", name), True) for name in names]
    titles = 0
    while titles < min(len(rows) - 1, TOP_ROWS) and _is_title(rows[titles], rows[titles + 1 :]):
        titles += 1
    found, rows = [Read(row.line, _whole(row), False) for row in rows[:titles]], rows[titles:]
    columns = [column for column in range(_width(rows)) if _holds_names(rows, column)]
    if len(columns) > 1:
        row = next((row for row in rows if _cell(row, columns[1])), rows[0])
        raise Refusal("roster_no_heading", line=row.line, text=quote(_whole(row)))
    for row in rows:
        name = _BULLET.sub("", _cell(row, columns[0])) if columns else ""
        is_name = _is_name(name, row)
        found.append(Read(row.line, name if is_name else _whole(row), is_name))
    return found


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    filled = [*filter(None, row.cells)]
    if len(filled) > 1:
        # A heading in other words has words over a column of numbers or addresses.
        return all(map(_like_a_name, filled)) and any(
            cell
            and _cell(below[0], at)
            and not _holds_names(below, at)
            and not _like_a_name(_cell(below[0], at))
            for at, cell in enumerate(row.cells)
        )
    set_apart = (
        below[0].line > row.line + 1 and len(below) > 1 and below[1].line == below[0].line + 1
    )
    # "Ann Lee" above a gap is still a name. "The Red Lion" is unlike the lines that follow it.
    unlike = all(len(_whole(one).split()) != len(filled[0].split()) for one in below)
    return bool(_TITLE.search(filled[0])) or (set_apart and row.line == 1 and unlike)
