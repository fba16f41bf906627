# Offered only in a level with armies.
barracks:
  {name: Barracks, about: Trains foot companies., for_armies: true, size: 4, health: 900, price: 250,
   trains: [spearmen, swordsmen, axe_throwers, bowmen]}
farm:
  {name: Farm, about: "Grows food, if there is a storehouse to keep it.", for_armies: true, size: 3, health: 500,
   price: 100, flat_price: true, work: 120, food: 6}
storehouse:
  {name: Storehouse, about: Keeps the kingdom's food., for_armies: true, size: 3, health: 800, price: 150,
   stores_food: 1500}
shrine:
  {name: Shrine, about: "Gathers mana, and trains warlocks.", for_armies: true, size: 2, health: 500, price: 200,
   mana_yield: 4, trains: [warlocks]}
stable:
  {name: Stable, about: Trains riders. Supply wagons leave from here., for_armies: true, size: 4, health: 700,
   price: 250, trains: [cavalry, paladins], convoys: [1, 2],
   upgrades: [{price: 350, effect: {stats: {max_health: 100}}}]}
wagonwright:
  {name: Wagonwright, about: Builds catapults and supply wagons., for_armies: true, size: 3, health: 600, price: 200,
   trains: [catapult], makes_wagons: true}
harbour:
  {name: Harbour, about: Builds and mends ships. It must touch the sea., for_armies: true, size: 3, health: 700,
   price: 250, trains: [ship], coastal: true}

# Raised in the field, by their own commands.
warstone:
  name: Warstone
  about: While it stands, the rival's keep can be stormed.
  size: 2
  health: 1000
  defence: 8
  sight: 14
  pull: 0
  upgrades:
    - {price: 0, effect: &greater {stats: {max_health: 700, defence: 2}}}
    - {price: 0, effect: *greater}
siege_camp: {name: Siege camp, about: Feeds the besiegers while it has food., size: 4, health: 1200, sight: 12, pull: 0}

# Landmarks cannot be harmed. They are taken, or opened, by clearing their guards.
verdance_node: {name: Verdance node, about: "Gives mana to whoever holds it. Giants, wyrms and cockatrices fight better here.",
                size: 2, health: 1000, landmark: true, pull: 0, realm: verdance, mana_yield: 8}
ember_node: {name: Ember node, about: "Gives mana to whoever holds it. Hell hounds and elementals fight better here.",
             size: 2, health: 1000, landmark: true, pull: 0, realm: ember, mana_yield: 8}
aether_node: {name: Aether node, about: "Gives mana to whoever holds it. Unicorns and spirits fight better here.",
              size: 2, health: 1000, landmark: true, pull: 0, realm: aether, mana_yield: 8}
portal: {name: Portal, about: "Once its guards are dead, it carries anyone between the Daylands and the Gloam.",
         size: 2, health: 1000, landmark: true, pull: 0, portal: true}

spider_nest:
  {name: Spider nest, about: "Mostly web, with a little furniture in it.", for_armies: true, size: 3, health: 700,
   experience: 200, residents: {spider: [5]},
   lair: {hoard: 600, raids: {first_tick: 2400, every_ticks: 1500, size: 3, units: [spider]}}}
harpy_roost:
  {name: Harpy roost, about: "Its harpies hunt far, and over anything.", for_armies: true, size: 3, health: 700,
   experience: 220, residents: {harpy: [4]}, lair: {hoard: 700}}
gorgon_ruin:
  {name: Gorgon's ruin, about: The statues are remarkably lifelike., for_armies: true, size: 4, health: 1300,
   defence: 7, experience: 400, residents: {gorgon: [1], wraith: [2]}, lair: {hoard: 1400}}
dragon_lair:
  {name: Dragon's lair, about: "A hill of gold, with a dent in it.", for_armies: true, size: 5, health: 1800, defence: 8,
   experience: 500, residents: {wraith: [2]}, lair: {hoard: 2500}}
