"""The OpenAPI document describes fields by their docstrings, which are read only for it."""

import inspect

from fastapi.routing import iter_route_contexts

from sequence_game.server.app import create_app
from sequence_game.server.settings import Settings


def test_requests_answers_and_findings_describe_their_fields_and_those_they_inherit():
    schemas = create_app(Settings(), None).openapi()["components"]["schemas"]
    for name, field, description in [
        ("Attempt", "version", "The version that you chose from."),
        ("Refusal", "detail", "That sentence, in English."),
        ("Fact", "code", "The id of a message in the catalogues."),
        ("Puzzle", "difficulty", "From 1 to 3."),
    ]:
        assert schemas[name]["properties"][field]["description"] == description


def test_preparing_a_route_reads_no_source(monkeypatch):
    """A route is prepared at its first request, while every game waits."""
    read = []
    monkeypatch.setattr(inspect, "findsource", lambda cls: read.append(cls) or ([], 0))
    paths = [route.path for route in iter_route_contexts(create_app(Settings(), None).routes)]
    assert "/api/reviews" in paths
    assert not [cls for cls in read if inspect.isclass(cls)]
