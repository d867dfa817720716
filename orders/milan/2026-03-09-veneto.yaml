# A capital is safe until its attacker leads by 8 stability, so the record refuses this.
order: attack
from: Lombardy
target: Veneto
