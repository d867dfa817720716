order: propose
agreement: peace
to: Ottoman Empire
offer: 50
note: Let the straits be quiet this spring.
