from campaigner.cli.terminal import complain
from campaigner.core.problems import Fault


def warn(fault: Fault) -> None:
    complain(f"{fault.file}:{fault.line}: warning: {fault.text}")
