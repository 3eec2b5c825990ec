"""A sport whose coaches are plain functions, for testing what the crew does with them."""

from cornerman.crew import Coach, Sport
from cornerman.language.vocabulary import Vocabulary


class Scripted(Coach):
    def __init__(self, script):
        self.id = script.__name__
        self.name = script.__name__.title()
        self.script = script

    async def answer(self, turn):
        await self.script(turn)


def scripted(*stages, tools=()):
    """Answers "rowing". Each stage is a coach's function, or a list of them to run together."""
    stages = [stage if isinstance(stage, list) else [stage] for stage in stages]
    lineup = [[script.__name__ for script in stage] for stage in stages]
    vocabulary = Vocabulary(
        words={"sport": {"en": "rowing"}}, intents={"row": {"when": ["sport"], "coaches": lineup}}
    )
    coaches = [Scripted(script) for stage in stages for script in stage]
    return Sport("rowing", "Rowing", vocabulary, coaches, tools)
