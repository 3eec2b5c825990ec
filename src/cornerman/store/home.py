"""Everything in one home folder, opened together."""

from collections.abc import Sequence

from cornerman.settings import Settings
from cornerman.store.attachments import Attachments
from cornerman.store.chats import Chats
from cornerman.store.clock import Clock, system_clock
from cornerman.store.database import Database
from cornerman.store.log import EventLog
from cornerman.store.migrate import Branch
from cornerman.store.questions import OpenQuestions


class Home:
    """Opening one creates the folder and brings its database up to date."""

    def __init__(
        self, settings: Settings, branches: Sequence[Branch] = (), clock: Clock = system_clock
    ) -> None:
        self.settings = settings
        self.clock = clock
        self.database = Database(settings.home, branches)
        self.chats = Chats(self.database, clock)
        self.log = EventLog(self.database, clock)
        self.questions = OpenQuestions(self.database, clock)
        self.attachments = Attachments(self.database, settings.home / "files")

    def close(self) -> None:
        self.database.close()
