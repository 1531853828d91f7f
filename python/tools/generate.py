"""Writes a module for each group of operations, with its functions, result types and docstrings.

Run it as `.ci/python generate`, which builds the extension first.
"""

from __future__ import annotations

import json
import keyword
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordwright import Result, _native
from wordwright._requests import LISTS, NAMES_OR_PATHS, PLAYER_FIELDS

Schema = dict[str, Any]

PACKAGE = Path(__file__).resolve().parents[1] / "wordwright"
WIDTH = 120
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
TITLES = {
    "hangman": "Hangman: hints, games and studies of strategies.",
    "lexicon": "Word lists: storing, changing and comparing them.",
    "scrabble": "Scrabble: moves, analysis, matches and games.",
    "store": "Stored puzzle archives, rule sets and leave tables.",
    "wheel": "Wheel of Fortune: solving, advice, matches and games.",
    "words": "Finding and checking words.",
}
# The operations whose result draws the page that their `report` writes.
WITH_PAGE = {"scrabble/analyze"}
# The schemas name no type, so a class is named after its field, unless that would mislead.
CLASS_NAMES = {
    "Added": "Words",
    "Ahead": "Parts",
    "Alternative": "Solution",
    "Calibration": "CalibrationRange",
    "Category": "Group",
    "Hardest": "HardWord",
    "Length": "LengthResult",
    "Placed": "PlacedTile",
    "TileSet": "TileKind",
}
# Each name that a module may need, by where it comes from.
IMPORTS = {
    "collections.abc": ["Callable", "Iterable", "Mapping"],
    "typing": ["Any", "Literal"],
    "._calls": ["Operation"],
    "._requests": ["OwnPlayer", "Players", "Puzzles", "StrPath", "WordList"],
    "._results": ["Result", "Table", "field"],
    "._turns": ["ScrabbleTurn"],
}


def options(schema: Schema) -> Iterator[Schema]:
    """The alternatives of a schema, each with one type."""
    if inner := schema.get("anyOf") or schema.get("oneOf"):
        for option in inner:
            yield from options(option)
    elif "enum" in schema:
        yield from ({"type": "null"} if value is None else {"const": value} for value in schema["enum"])
    elif isinstance(schema.get("type"), list):
        yield from (schema | {"type": kind} for kind in schema["type"])
    else:
        yield schema


def objects(schema: Schema) -> list[Schema]:
    return [option for option in options(schema) if option.get("type") == "object" and "properties" in option]


def union(types: list[str]) -> str:
    return " | ".join(sorted(dict.fromkeys(types), key=lambda name: name == "None"))


def literal(schema: Schema) -> list[str]:
    values = [json.dumps(option["const"]) for option in options(schema) if "const" in option]
    return [f"Literal[{', '.join(dict.fromkeys(values))}]"] if values else []


def plain_type(schema: Schema, sequence: str, mapping: str) -> str:
    """The type of a value that holds no result."""
    types = literal(schema)
    for option in options(schema):
        if option.get("type") == "array":
            types.append(f"{sequence}[{plain_type(option.get('items', {}), sequence, mapping)}]")
        elif option.get("type") == "object":
            types.append(f"{mapping}[str, Any]")
        elif "const" not in option:
            types.append(SCALARS.get(option.get("type", ""), "Any"))
    return union(types)


def prose(schema: Schema) -> list[str]:
    """A description's paragraphs, without Rust's links."""
    text = re.sub(r"\[(`[^`]+`)\](\([^)]*\))?", r"\1", schema.get("description", ""))
    return [" ".join(paragraph.split()) for paragraph in text.split("\n\n") if paragraph.strip()]


def docstring(paragraphs: list[str], arguments: list[str] | None = None) -> list[str]:
    def wrap(text: str, indent: int, more: int) -> str:
        text = text.replace("\\", "\\\\").replace('"""', r"\"\"\"")
        return textwrap.fill(text, WIDTH - 7, initial_indent=" " * indent, subsequent_indent=" " * more)

    blocks = [wrap(paragraph, 4, 4) for paragraph in paragraphs]
    if arguments:
        blocks.append("\n".join(["    Args:", *(wrap(argument, 8, 12) for argument in arguments)]))
    text = "\n\n".join(blocks).lstrip()
    end = "\n    " if "\n" in text or text.endswith('"') else ""
    return [f'    """{text}{end}"""'] if text else []


def camel(name: str) -> str:
    return name.title().replace("_", "")


def singular(name: str) -> str:
    return re.sub(r"(?<!s)s$", "", re.sub(r"ies$", "y", name.removeprefix("by_")))


class Module:
    """The source of one group's module."""

    def __init__(self, group: str) -> None:
        self.group = group
        self.classes: dict[str, str] = {}
        self.names_by_shape: dict[str, str] = {}
        self.functions: dict[str, str] = {}
        self.operations: list[str] = []

    def add_class(self, schemas: list[Schema], names: list[str], op: str, doc: list[str], base: str = "Result") -> str:
        """Gives the name of the class for these alternatives. Equal shapes share one, unless a single name is given."""
        properties: dict[str, list[Schema]] = {}
        for schema in schemas:
            for name, inner in schema["properties"].items():
                # A sentence's `values` would hide a mapping's method, so only `to_dict` gives them.
                if name not in ("warnings", "warning_details", "values"):
                    properties.setdefault(name, []).append(inner)
        body = []
        for name, inner in properties.items():
            if keyword.iskeyword(name) or hasattr(Result, name):
                raise ValueError(f"{self.group}/{op}: a result cannot have a field called {name}")
            is_required = all(name in schema.get("required", ()) for schema in schemas)
            body += [self.attribute(name, {"anyOf": inner}, is_required, len(schemas) > 1, op)]
            body += docstring(prose(inner[0]))
        shape = "\n".join(body)
        if len(names) > 1 and shape in self.names_by_shape:
            return self.names_by_shape[shape]
        reserved = {"Turn", *(name for names in IMPORTS.values() for name in names)} if len(names) > 1 else set()
        chosen = next(name for name in names if name not in self.classes and name not in reserved)
        self.names_by_shape.setdefault(shape, chosen)
        self.classes[chosen] = "\n".join([f"class {chosen}({base}):", *docstring(doc), "", shape])
        return chosen

    def attribute(self, name: str, schema: Schema, is_required: bool, is_variant: bool, op: str) -> str:
        kinds = [option.get("type") for option in options(schema)]
        items = [option.get("items", {}) for option in options(schema) if option.get("type") == "array"]
        rows = [row for item in items for row in objects(item)]
        arguments = []
        if inner := rows or objects(schema):
            short = camel(singular(name) if rows else name)
            short = CLASS_NAMES.get(short, short)
            doc = prose(items[0] if rows else schema["anyOf"][0]) or prose(inner[0])
            names = [short, camel(op) + short, camel(op) + camel(name), camel(op) + camel(name) + "Part"]
            kind = self.add_class(inner, names, op, doc)
            annotation = union([f"Table[{kind}]" if rows else kind, *(["None"] if "null" in kinds else [])])
            arguments = [kind, *(["is_list=True"] if rows else [])]
        else:
            annotation = plain_type(schema, "list", "dict")
        if not is_required and "null" not in kinds:
            # The engine leaves out a mark that is not set and a list that is empty.
            absent = None if is_variant else {"boolean": "False", "array": "()"}.get(kinds[0] or "")
            annotation += "" if absent else " | None"
            arguments += [f"absent={absent}"] if absent else []
        return f"    {name}: {annotation} = field({', '.join(arguments)})"

    def parameter(self, operation: Schema, name: str, schema: Schema) -> str:
        plain = plain_type(schema, "Iterable", "Mapping").removesuffix(" | None")
        if plain == "bool" and schema.get("default") is False:
            return f"{name}: bool = False"
        if name == PLAYER_FIELDS.get(operation["name"]):
            plain = "Players[Turn]" if schema.get("type") == "array" else "str | OwnPlayer[Turn]"
        elif name == "baseline":
            plain = "str | Callable[[Turn], object]"
        elif name in LISTS:
            plain = LISTS[name]
        elif name in {*NAMES_OR_PATHS, *operation["files"], "position", "neural_model"}:
            plain = "Iterable[StrPath]" if schema.get("type") == "array" else "StrPath"
        elif plain == "Iterable[int]":
            plain += " | int" if name == "money" else ""
        is_needed = name in operation["positional"] and schema.get("default") in ("", [])
        return f"{name}: {plain}" if is_needed else f"{name}: {plain} | None = None"

    def add_operation(self, operation: Schema) -> None:
        op, request = operation["name"].split("/")[1], operation["request"]
        doc = [f"The result of `{self.group}.{op}`."]
        result = self.add_class([operation["reply"]], [f"{camel(op)}Response"], op, doc)
        properties, first = request.get("properties", {}), operation["positional"]
        order = [*first, *(name for name in properties if name not in first)]
        parameters = [self.parameter(operation, name, properties[name]) for name in order]
        for place in reversed(range(len(first) - 1)):
            if "=" not in parameters[place + 1]:
                parameters[place] = parameters[place].removesuffix(" | None = None")
        if len(order) > len(first):
            parameters.insert(len(first), "*")
        arguments = [f"{name}: {self.describe(operation, name, properties[name])}" for name in order]
        method = "call_with_page" if operation["name"] in WITH_PAGE else "call"
        listed = "".join(f"\n    {parameter}," for parameter in parameters) + "\n" * bool(parameters)
        lines = [f"def {op}({listed}) -> {result}:"]
        lines += docstring(prose(request), arguments)
        lines += [f'    return _OPERATIONS["{op}"].{method}(locals())  # type: ignore[no-any-return]']
        self.functions[op] = "\n".join(lines)
        lists = [name for name in order if any(own.get("type") == "array" for own in options(properties[name]))]
        described = f'"{operation["name"]}", {result}, {json.dumps(lists)}, has_seed={"seed" in order}'
        self.operations.append(f'    "{op}": Operation({described}),')

    def describe(self, operation: Schema, name: str, schema: Schema) -> str:
        text = " ".join(prose(schema))
        if name == PLAYER_FIELDS.get(operation["name"]):
            built_in = ", ".join(own["const"] for own in options(schema.get("items", {})) if "const" in own)
            text += f" Built in: {built_in}." * bool(built_in) + " A function from a `Turn` to a move can play too."
        return text + " It may also be an iterable of its entries." * (name in LISTS)

    def add_turn(self) -> None:
        if schema := json.loads(_native.turn_schema(self.group)):
            base = "ScrabbleTurn" if self.group == "scrabble" else "Result"
            self.add_class([schema], ["Turn"], "turn", prose(schema), base)

    def source(self) -> str:
        table = "\n".join(["_OPERATIONS = {", *self.operations, "}"])
        body = "\n\n\n".join([*self.classes.values(), *self.functions.values(), table])
        code = re.sub(r'""".*?"""', "", body, flags=re.DOTALL)
        imports = {home: [own for own in names if re.search(rf"\b{own}\b", code)] for home, names in IMPORTS.items()}
        native = imports["._native"] = ["Turn"] if self.group == "hangman" else []
        lines = [f"from {home} import {', '.join(names)}" for home, names in imports.items() if names]
        outer, inner = ([line for line in lines if line.startswith("from .") == is_own] for is_own in (False, True))
        exported = [*sorted([*self.classes, *native]), *sorted(self.functions)]
        header = [
            f'"""{TITLES[self.group]}"""',
            "# Generated from the operations' schemas by `.ci/python generate`. Do not edit.",
            "from __future__ import annotations",
            "\n".join(outer),
            "\n".join(sorted(inner)),
            "\n".join(["__all__ = [", *(f'    "{name}",' for name in exported), "]"]),
        ]
        return "\n\n".join(filter(None, header)) + f"\n\n\n{body}\n"


def modules() -> dict[str, str]:
    """Each module's source, by its file's name."""
    groups: dict[str, Module] = {}
    for operation in json.loads(_native.operations()):
        group = operation["name"].split("/")[0]
        groups.setdefault(group, Module(group)).add_operation(operation)
    for module in groups.values():
        module.add_turn()
    return {f"{group}.py": module.source() for group, module in groups.items()}


if __name__ == "__main__":
    for file, source in modules().items():
        (PACKAGE / file).write_text(source, encoding="utf-8", newline="\n")
