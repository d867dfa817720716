order: attack
from: Attica
target: Epirus
