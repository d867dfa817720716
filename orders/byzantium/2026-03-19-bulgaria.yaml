order: attack
from: Thrace
target: Bulgaria
