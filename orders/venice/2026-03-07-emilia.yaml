order: attack
from: Veneto
target: Emilia
points: 550
