"""Reads a slash command as it is typed in Discord: `/poker open game:Omaha seats:6`."""

import re

from discord import AppCommandOptionType, app_commands

from scripts.preview.mistake import Mistake

_BOOLEANS = {"true": True, "false": False}


def read_command(server, text):
    """The command's name and its options. A mistake lists what Discord's picker would."""
    text = text.removeprefix("/").strip()
    command = _find(server.env.bot.tree, text)
    parameters = {each.display_name: each for each in command.parameters}
    typed = _typed_options(command, text.removeprefix(command.qualified_name))
    try:
        options = {key: _value(server, parameters[key], value) for key, value in typed.items()}
    except (KeyError, ValueError) as error:
        raise Mistake(f"A value cannot be read: {error}\n{_usage(command)}") from None
    return command.qualified_name, options


def _typed_options(command, text):
    """The text of each option. Only the command's own names start one, so `19:30` is a value."""
    names = "|".join(re.escape(each.display_name) for each in command.parameters)
    stray, *pairs = re.split(rf"\s+({names}):", text)
    given = pairs[::2]
    required = {each.display_name for each in command.parameters if each.required}
    if stray or len(set(given)) < len(given) or not required.issubset(given):
        raise Mistake(_usage(command))
    return {name: value.strip() for name, value in zip(given, pairs[1::2], strict=True)}


def _find(tree, text):
    """The command that the text starts with."""
    commands = {
        each.qualified_name: each
        for each in tree.walk_commands()
        if isinstance(each, app_commands.Command)
    }
    for known, command in commands.items():
        if text == known or text.startswith(f"{known} "):
            return command
    alike = [known for known in commands if text in known] or commands
    raise Mistake("\n".join(f"/{known}  {commands[known].description}" for known in alike))


def _value(server, parameter, text):
    if parameter.choices:
        values = {str(choice.value).lower(): choice.value for choice in parameter.choices}
        values |= {choice.name.lower(): choice.value for choice in parameter.choices}
        return values[text.lower()]
    match parameter.type:
        case AppCommandOptionType.integer:
            return int(text)
        case AppCommandOptionType.boolean:
            return _BOOLEANS[text.lower()]
        case AppCommandOptionType.user:
            return {each.name: each for each in server.members.values()}[text.removeprefix("@")]
        case AppCommandOptionType.channel:
            return {server.channel.name: server.channel}[text.removeprefix("#")]
    return text


def _usage(command):
    lines = [f"/{command.qualified_name}  {command.description}"]
    for parameter in command.parameters:
        need = "required" if parameter.required else "optional"
        choices = "".join(f" [{choice.name}]" for choice in parameter.choices)
        lines.append(f"  {parameter.display_name}:  {parameter.description} ({need}){choices}")
    return "\n".join(lines)
