# What a battle card says of each army. The lists are those of Field of Glory II: Medieval.
# `edge` is added to the army's die under `battles: auto`.
norman: {army-list: Sicilian 1155–1193, edge: 1}
vassal: {army-list: Arab (North Africa) 1038–1160, allies: Tuareg 950–1500}
arab: {army-list: Arab (North Africa) 1038–1160, allies: Tuareg 950–1500}
almohad: {army-list: Berber (Almohads) 1121–1269, edge: 1}
