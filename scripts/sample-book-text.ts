/**
 * The pages of Lantern Wars that its errata point at, before any correction. A line that starts with # is a heading,
 * and | starts the second column.
 */
export const PAGES: Record<number, string> = {
  12: `# Movement

The streets of Vesper are narrow, wet and very dark. A warband that keeps together keeps its light, and a warband that keeps its light has some hope of going home.

In your turn you may move each of your models once, in any order. A model moves up to its Move in inches, and may turn as often as it likes on the way.

# Running

A model with no enemy within 8” may run at twice its Move. It cannot shoot in the same turn, and its lantern swings so wildly that it lights only half as far.

|

# Charges

Declare every charge before you measure any of them. A model may charge any enemy that it can see. If the enemy proves to be out of reach, the model moves half its distance and stops.

A charging model moves at twice its Move, by the shortest route, and stops in base contact with its target. It strikes first in the round that follows.`,
  15: `# Climbing

A model in base contact with a wall may climb it. Take an Agility test for each 3” climbed; a model that fails falls from the height that it had reached.

A climber needs both hands. He may hang a lantern from his belt, where it lights nothing but his boots.

|

# Jumping Down

A model may jump down from any height up to 6”. Take an Agility test for every full 2” of the drop. A model that passes them all lands on its feet and may finish its move.`,
  18: `# Shooting

A model may shoot at any enemy that it can see and that stands in light. Roll a D6 and add the shooter’s Skill: a total of 7 or more is a hit.

|

# Cover

A target is in cover if a wall, hedge or wagon hides at least half of it. Shots at a target in cover are at -1 to hit. Smoke always gives cover.

A shot that misses only because of cover strikes the cover instead, which matters a great deal when the cover is a cask of oil.`,
  22: `# Light

A lit lantern lights everything within 6” of its bearer that is not behind a wall. Everything else on the table is in darkness.

# Lantern Oil

Each lantern starts the battle with three measures of oil. It burns one at the end of every even turn. Oil may be poured from one lantern into another at any distance. A lantern without oil goes out.

|

# Street Lamps

A street lamp is a lantern that cannot be moved and never runs dry. Any model in base contact may light it, and many a warband has wished that it had not.`,
  24: `# Snuffing

A model may snuff any lantern within 2” at no cost. Relighting it takes a whole turn. Models that stood in its light are *startled* until they next move.

|

# Shutters

The bearer of a lantern may open or close its shutter at the start of his move. A shuttered lantern gives no light, but goes on burning oil.`,
  27: `# Swords

The sword is the weapon of those who expect to be paid. It is quick in a doorway and leaves a hand free for the lantern.

**Parry:** The model may roll a D6 against every hit scored on it. If it rolls higher than the attacker did, that hit is discarded, and it may then roll against the next one in the same way.

|

# Cudgels

Every watchman carries one, and so does everybody who has ever met a watchman.

**Stun:** A model that is wounded by a cudgel is *stunned* on a roll of 2, 3 or 4.`,
  33: `# The Turn

Each turn has five steps, which are taken in this order.

1. Rally fleeing models.
2. Declare charges, then move.
3. Shoot with every model that did not charge.
4. Fight.
5. Burn oil.

|

# Ending the Battle

The battle ends at dawn, after the eighth turn, or as soon as one warband has no lit lantern left on the table.`,
  39: `# Nerve

To take a Nerve test, roll 2D6. The model passes if the total is no higher than its Nerve. A model that stands in darkness adds one to the roll.

|

# Fear

Some things that walk in Vesper should not. Their profiles say that they cause fear.

A model charged by an enemy that it fears takes a Nerve test before any blows are struck. A model that fails cannot fight in that round.`,
  41: `# Rallying

A model that breaks from a fight turns its back and flees. It drops whatever it was carrying, unless that is a lantern: nobody drops a lantern.

A model that is charged while it flees is caught and taken out of the battle, and its warband must later roll for its injuries like those of any other casualty.

A fleeing model may try to rally at the start of each of its turns, provided that

|

no enemy is within 4” of it. It takes a Nerve test, and if it passes it stops and turns to face any way that it likes. If it fails, it runs 2D6” towards its own table edge.

# Last Light

The last model of a warband to hold a lit lantern never flees.`,
  44: `# Pike

Sixteen feet of ash is a fine thing in a wide street and a poor one on a staircase.

**Brace:** A pike strikes first against a charge.

**Long:** A pike may fight from the second rank.

|

# Boathook

**Drag:** A model that is hit by a boathook may be pulled 1” towards the attacker instead of being wounded.`,
  56: `# Wagons

A wagon moves up to 8” along a street, and turns once at the start of its move. It needs a driver, and carries up to four passengers.

A wagon blocks sight and gives cover. A lantern that is hung on it lights both sides of the street.

|

# Barges

A barge is a wagon that keeps to the canals. It drifts 2” downstream in every turn in which nobody poles it.`,
  58: `# Sling

A sling has a range of 16”. Its stones are free, and may be aimed at a lantern as well as at its bearer.

|

# Whip

**Rules:** reach, one-handed.

A whip does little harm, but it can pluck a lantern out of a hand from across an alley.`,
  61: `# Mounts

A mounted model uses its mount’s Move, and its own profile for everything else.

| Profile | Move | Skill | Might | Wounds | Nerve |
| - | - | - | - | - | - |
| Mule | 6 | 2 | 3 | 1 | 5 |

|

# Dismounting

A rider may dismount at the start or the end of his move. His mount then stays where it is, and thinks its own thoughts.`,
  66: `# Injuries

After the battle, roll a D6 for each model that was taken out of it.

| D6 | Injury | Effect |
| - | - | - |
| 1 | Lost to the dark | Leaves the warband |
| 2–3 | Deep wound | Misses two battles |
| 4–6 | Bruised | Recovers fully |

|

# Surgeons

A warband may pay 5 crowns to roll again for one model. It must keep the second result, whatever the surgeon has done.`,
  74: `# Hirelings

A hireling serves for one battle, and is paid before it.

# Wick-trimmer

A warband may hire one wick-trimmer for 10 crowns. While she stands, its lanterns burn oil only on every third turn.

|

# Link-boy

A link-boy costs 4 crowns and carries a torch. He cannot fight, and cannot be made to go first.`,
  79: `# Ransom

A warband may buy back a captive for half of what it cost to hire him. His weapons stay with his captors, and so do his boots.

A captive who is not ransomed within two battles joins the warband that holds him.

|

# Exchanges

Two warbands may swap captives on any terms that both players accept.`,
  88: `# Trading

After each battle, every hero who is still on his feet may visit the night market once.

|

# Driving a Bargain

Nothing in the night market has a price on it. One hero may try to talk a seller down by a crown or two, if he has the patience and the evening to spare. The seller will remember him.

Goods that were bought cheaply cannot be sold again in the same week.`,
};
