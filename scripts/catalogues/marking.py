"""Finds English that would reach Discord without a catalogue, or be filled in wrongly.

    python -m scripts.catalogues.marking [PATH...]

It reads the code that words things, so it sees screens that no test visits. A line that is meant to
stay English, as for the terminal, ends with the comment `# English`.
"""

import ast
import re
import sys
from itertools import filterfalse
from pathlib import Path
from string import Formatter

from cardroom.language.inflection import CAPITAL
from scripts.catalogues.faults import fields_of
from scripts.catalogues.gathering import MARKERS, PACKAGES, ROOT, sources

WORDING = (
    "cardroom/present",
    "cogs/checking",
    "cogs/commands",
    "cogs/interactions",
    "cogs/messages",
    "cogs/publishing",
)
"""Where any prose is taken to be for a reader in Discord."""
_PROSE = re.compile(r"(?<![\w/`])([A-Z]?[a-z]+[,.:]? +[a-z{]|[A-Z][a-z]+\b)|\} +[a-z]{2,}")
_LOCAL_FORMAT = re.compile(r"[,%]|\.[1-9]f")
# Calls whose text is for a log or a programmer, is a name, or goes through discord.py's Translator.
_NOT_FOR_READERS = re.compile(
    r"log\.\w+|best_effort|logging_faults|\w+Error|TypeVar|ParamSpec|re\.\w+|parse_cards"
    r"|(\w+\.)*command|app_commands\.(describe|choices|Choice|Group)|_Option"
)


def marking_faults(source, *, prose):
    """A line for each fault in a file. Without `prose`, only marked messages are checked."""
    text = (ROOT / source).read_text("utf-8")
    lines = text.splitlines()
    for node, fault in _faults(ast.parse(text), prose, at_import=True):
        if not any(line.endswith("# English") for line in lines[node.lineno - 1 : node.end_lineno]):
            yield f"{source}:{node.lineno}: {fault}"


def all_marking_faults():
    wording = set(sources(*WORDING))
    for source in sources(*PACKAGES):
        yield from marking_faults(source, prose=source in wording)


def _faults(node, prose, *, at_import):
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert() | ast.MatchValue():
            return
        case ast.Subscript(ast.Name("Literal")):
            return
        case ast.Assign([ast.Name(name)]) if name == "__all__" or name.endswith("_DESCRIPTION"):
            return  # A slash command's description is gathered from the command.
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            children = node.body
            at_import = False
        case ast.Dict(keys, values):
            children = [*filterfalse(_is_a_tag, filter(None, keys)), *values]
        case ast.Compare() | ast.Subscript():
            children = [*filterfalse(_is_a_tag, children)]
        case ast.Lambda():
            at_import = False
        case ast.ClassDef():
            children = node.body
        case ast.Call(ast.Name(marker)) if marker in MARKERS:
            yield from ((node, fault) for fault in _faults_of_call(node, marker, at_import))
            children = [*node.args[MARKERS[marker] :], *node.keywords]
        case ast.Call(function) if _NOT_FOR_READERS.fullmatch(ast.unparse(function)):
            return
        case ast.FormattedValue(format_spec=ast.JoinedStr([ast.Constant(spec)])) if prose:
            if _LOCAL_FORMAT.search(spec):
                yield node, "writes a number or a date as English does"
            children = [node.value]
        case ast.JoinedStr(parts) if prose:
            outline = "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in parts)
            if _PROSE.search(outline):
                yield node, f"{outline!r} is not marked"
            children = [part for part in parts if not isinstance(part, ast.Constant)]
        case ast.Constant(str(text)) if prose and _PROSE.search(text):
            yield node, f"{text!r} is not marked"
    for child in children:
        yield from _faults(child, prose, at_import=at_import)


def _is_a_tag(node):
    """Whether a key, or something that is compared, is a value of a `Literal` such as "at once"."""
    if isinstance(node, ast.Tuple | ast.Set):
        return all(map(_is_a_tag, node.elts))
    return isinstance(node, ast.Constant) and str(node.value).islower()


def _faults_of_call(call, marker, at_import):
    if at_import and marker.startswith("tr") and marker != "translatable":
        yield "is translated at import"
    arguments = call.args[: MARKERS[marker]]
    if any(isinstance(argument, ast.JoinedStr | ast.IfExp | ast.BinOp) for argument in arguments):
        yield "needs a plain literal"
    if not isinstance(arguments[-1], ast.Constant):
        return
    english = arguments[-1].value
    if any(spec not in (None, "", CAPITAL) for _, _, spec, _ in Formatter().parse(english)):
        yield "has a format spec"
    given = {keyword.arg for keyword in call.keywords}
    if marker == "translatable" or None in given:
        return
    counted = {"count"} if "plural" in marker else set()
    if differing := (given ^ fields_of(english)) - counted:
        yield f"differs from its arguments in the fields {sorted(differing)}"


if __name__ == "__main__":
    wanted = tuple(Path(path).as_posix() for path in sys.argv[1:]) or ("",)
    found = [fault for fault in all_marking_faults() if fault.startswith(wanted)]
    print(*found, f"{len(found)} faults", sep="\n")
    sys.exit(bool(found))
