"""The timer that waits for the umpire to see to the tray. A build names it without loading the compiler."""

JOBS = "rulebook-jobs"
