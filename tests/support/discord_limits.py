"""Checks request bodies against Discord's OpenAPI spec, and against the limits that it omits."""

import json
import os
import re
from copy import deepcopy
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from simcord.components import walk_components

SPEC = os.environ.get("RAILBIRD_OPENAPI")


def check_message(body):
    def utf16(text):
        return len((text or "").encode("utf-16-le")) // 2

    assert utf16(body.get("content")) <= 2000
    assert all(utf16(file.get("description")) <= 1024 for file in body.get("attachments", ()))
    rows = body.get("components") or []
    ids = [item["custom_id"] for item in walk_components(rows) if "custom_id" in item]
    assert len(rows) <= 5
    assert len(set(ids)) == len(ids)
    assert all(
        utf16(item.get("label")) <= 38 for item in walk_components(rows) if item["type"] == 2
    )


def check_request(method, path, body):
    """Returns whether the spec was there to check it against."""
    if isinstance(body, dict):
        check_message(body.get("data") or body)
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
    own = sum(len(str(command.get(field, ""))) for field in ("name", "description", "value"))
    return own + sum(map(_characters, command.get("options", []) + command.get("choices", [])))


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
