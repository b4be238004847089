"""Prints the OpenAPI document, from which the client's types are generated."""

import json

from sequence_game.server.app import create_app
from sequence_game.server.settings import Settings

if __name__ == "__main__":
    print(json.dumps(create_app(Settings(), None).openapi(), indent=1))
