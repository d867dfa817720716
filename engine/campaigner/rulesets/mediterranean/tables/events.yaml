# The first number of a nation's wheel picks the event with the lowest `up-to` that reaches it.
# `told` is the chronicle's sentence, with the nation's name at its end.
riots: {up-to: 10, name: Riots, told: Riots shook the towns of, stability: -1}
famine: {up-to: 20, name: Famine, told: Famine emptied the granaries of, ducats: -25}
earthquake: {up-to: 30, name: Earthquake, told: An earthquake struck the lands of, fortifications: -1}
storm: {up-to: 40, name: Storm, told: A great storm lashed the shores of, fleets: -1}
administrative-reforms:
  {up-to: 50, name: Administrative reforms, told: Reforms steadied the government of, stability: 1}
good-harvest: {up-to: 60, name: Good harvest, told: A good harvest filled the barns of, ducats: 25}
defensive-efforts:
  {up-to: 70, name: Defensive efforts, told: Masons came forward to wall a town for, fortifications: 1}
naval-efforts: {up-to: 80, name: Naval efforts, told: Shipwrights offered their labour to, fleets: 1}
political-leadership:
  {up-to: 90, name: Political leadership, told: An able minister rose in the councils of, actions: 1}
