"""Checks request bodies against Discord's OpenAPI spec, and against the limits that it omits."""

import json
import os
import re
from copy import deepcopy
from functools import cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator
from simcord.components import walk_components

from cogs.messages.form import Form
from cogs.messages.post import Menu
from tests.support.worst_languages import TRANSLATED, worded

SPEC = os.environ.get("RAILBIRD_OPENAPI")
LONGEST_BUTTON = 80
_ADVISED_BUTTON = 38
"""Discord's guide for a label, which the English keeps to."""


def utf16(text):
    return len((text or "").encode("utf-16-le")) // 2


def check_embeds(embeds):
    assert len(embeds) <= 10
    limited = []
    for embed in embeds:
        fields = embed.get("fields", ())
        assert len(fields) <= 25
        assert all(field["name"].strip() and field["value"].strip() for field in fields)
        limited += [(embed.get("title"), 256), (embed.get("description"), 4096)]
        limited += [(embed.get("footer", {}).get("text"), 2048)]
        limited += [(field["name"], 256) for field in fields]
        limited += [(field["value"], 1024) for field in fields]
    _check_lengths(limited)
    assert sum(utf16(text) for text, _ in limited) <= 6000


def check_in_every_language(build, languages=TRANSLATED):
    """Check each `Post` that `build` makes. Only its words can differ from the English."""
    posts = list(build())
    assert posts
    for post in posts:
        check_post(post)
    for post in worded(build, languages):
        check_words(post)


def check_words(post):
    """Check a `Post` as it was worded, since what is too long is cut as it is sent."""
    limited = [(post.text, 2000), (post.upload and post.upload.description, 1024)]
    for control in (control for row in post.rows for control in row):
        if isinstance(control, Menu):
            limited += [(control.placeholder, 150)]
            limited += [(label, 100) for label in control.options.values()]
        else:
            limited += [(control.label, LONGEST_BUTTON)]
    _check_lengths(limited)
    if post.embed:
        check_embeds([post.embed.to_discord().to_dict()])


def _check_lengths(limited):
    assert [(text, most) for text, most in limited if utf16(text) > most] == []


def check_post(post):
    check_words(post)
    check_as_sent(post)


def check_as_sent(post, longest_button=_ADVISED_BUTTON):
    """Check a `Post` as it would be sent, with the longest ids that its controls can have."""
    sent = post.to_edit(generation=999_999_999)
    check_message(
        {
            "content": sent["content"],
            "embeds": [sent["embed"].to_dict()] if sent["embed"] else [],
            "components": sent["view"].to_components() if sent["view"] else [],
            "attachments": [file.to_dict(0) for file in sent["attachments"]],
        },
        longest_button,
    )


def check_form(form):
    """Check a `Form` as it would be sent. discord.py makes one only inside an event loop."""
    is_short = isinstance(form, Form)
    limited = [(form.title, 45)]
    for line in [form] if is_short else form.fields.values():
        limited += [(line.label, 45), (line.placeholder, 100)]
    if is_short:
        limited += [(form.choices_label, 45), *((label, 100) for label in form.choices.values())]
    _check_lengths(limited)
    check_modal(form.to_modal(generation=999_999_999).to_dict())


def check_modal(modal):
    assert utf16(modal["title"]) <= 45
    assert len(modal["custom_id"]) <= 100
    for part in modal["components"]:
        field = part["component"]
        assert utf16(part["label"]) <= 45
        assert utf16(field.get("placeholder")) <= 100
        if "options" in field:
            assert 2 <= len(field["options"]) <= 10
            assert all(utf16(option["label"]) <= 100 for option in field["options"])


def check_message(body, longest_button=_ADVISED_BUTTON):
    assert utf16(body.get("content")) <= 2000
    check_embeds(body.get("embeds") or [])
    assert all(utf16(file.get("description")) <= 1024 for file in body.get("attachments", ()))
    rows = body.get("components") or []
    ids = [item["custom_id"] for item in walk_components(rows) if "custom_id" in item]
    assert len(rows) <= 5
    assert len(set(ids)) == len(ids)
    assert all(len(custom_id) <= 100 for custom_id in ids)
    assert all(1 <= len(row["components"]) <= 5 for row in rows if row["type"] == 1)
    for menu in (item for item in walk_components(rows) if item["type"] == 3):
        assert menu["min_values"] <= menu["max_values"] <= len(menu["options"]) <= 25
        assert all(1 <= utf16(option["label"]) <= 100 for option in menu["options"])
    buttons = (item for item in walk_components(rows) if item["type"] == 2)
    _check_lengths((button.get("label"), longest_button) for button in buttons)


def check_request(method, path, body, longest_button=_ADVISED_BUTTON):
    """Returns whether the spec was there to check it against."""
    if isinstance(body, dict):
        check_message(body.get("data") or body, longest_button)
    for command in body if isinstance(body, list) else ():
        assert _characters(command) <= 8000
    if not SPEC or body is None:
        return False
    template = next(
        template
        for template, pattern in _templates()
        if pattern.fullmatch(path) and method.lower() in _spec()["paths"][template]
    )
    _validator(template, method.lower()).validate(_with_string_ids(deepcopy(body)))
    return True


def _characters(command):
    """Discord counts each field by the longest of its translations."""
    own = sum(_longest(command, field) for field in ("name", "description", "value"))
    return own + sum(map(_characters, command.get("options", []) + command.get("choices", [])))


def _longest(part, field):
    texts = [str(part.get(field, "")), *part.get(f"{field}_localizations", {}).values()]
    assert max(map(utf16, texts)) <= 100, texts
    return max(map(utf16, texts))


@cache
def _spec():
    return json.loads(Path(SPEC).read_text("utf-8"))


@cache
def _templates():
    templates = sorted(_spec()["paths"], key=lambda template: template.count("{"))
    return [(t, re.compile(re.sub(r"\{\w+\}", "[^/]+", t))) for t in templates]


@cache
def _validator(template, method):
    content = _spec()["paths"][template][method]["requestBody"]["content"]
    schema = content["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": _spec()["components"]})


def _with_string_ids(body):
    """Discord takes ids as numbers too, and discord.py sends them so."""
    if isinstance(body, list):
        return body
    message = body.get("data") or body
    for attachment in message.get("attachments", ()):
        attachment["id"] = str(attachment["id"])
    if users := (message.get("allowed_mentions") or {}).get("users"):
        users[:] = map(str, users)
    if "recipient_id" in body:
        body["recipient_id"] = str(body["recipient_id"])
    return body
