"""Long work, done in a thread while the page asks how far it has got."""

from collections.abc import Callable
from threading import Lock, Thread

from campaigner.console.troubles import explain
from campaigner.core.data import Json


class Stopped(Exception):
    """The umpire has pressed Stop."""


class Job:
    def __init__(self, name: str, words: str, work: Callable[["Job"], Json]) -> None:
        self.name = name
        self.words = words
        self.lines: list[str] = []
        self.done = 0
        self.total: int | None = None
        self.stopping = False
        self.answer: Json = None
        """What an action would have given at once: `go`, `html` or `errors`."""
        self.thread = Thread(target=self._run, args=(work,), daemon=True)

    def _run(self, work: Callable[["Job"], Json]) -> None:
        try:
            self.answer = work(self)
        except Stopped:
            self.answer = {"said": "Stopped."}
        except Exception as error:
            self.answer = {"errors": explain(error)}

    def tell(self, line: str) -> None:
        """Adds to the list of what has been done."""
        self.lines.append(line)

    def count(self, done: int, total: int) -> None:
        """Moves the bar. Work that counts can be stopped, and this is where it stops."""
        self.done = done
        self.total = total
        if self.stopping:
            raise Stopped

    def progress(self) -> Json:
        shown = {"words": self.words, "lines": self.lines, "done": self.done, "total": self.total}
        return self.answer if self.answer is not None else {"job": self.name} | shown


class Jobs:
    def __init__(self) -> None:
        self._latest: dict[str, Job] = {}
        self._lock = Lock()

    def start(self, name: str, words: str, work: Callable[[Job], Json]) -> Job:
        """While one of that name runs, a second press or a second tab joins it."""
        with self._lock:
            job = self._latest.get(name)
            if job is None or job.answer is not None:
                job = Job(name, words, work)
                self._latest[name] = job
                job.thread.start()
            return job

    def find(self, name: str) -> Job | None:
        return self._latest.get(name)

    def stop_all(self) -> None:
        for job in self._latest.values():
            job.stopping = True
