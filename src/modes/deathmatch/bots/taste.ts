/** How a brain weighs what it knows. A fresh fighter has a strength of about 1. */
export interface Taste {
  /** The gain from each unit of strength that an item gives. */
  readonly greed: number;
  /** How fast that gain falls as the bot grows strong. */
  readonly satiety: number;
  /** The gain from each unit that it would have given an enemy. */
  readonly deny: number;
  /** The same again, times the chance that an opponent would soon take the item. */
  readonly spite: number;
  /** The odds that an item nobody has checked for long is there. */
  readonly stocked: number;
  /** The seconds for which it expects an item to be left lying, and that belief's weight in seconds of evidence. */
  readonly doubt: number;
  readonly prejudice: number;
  /** The share of an item's worth that lies in learning that it has lately been taken. */
  readonly checking: number;
  /** A wait for an item counts as this many times shorter than it is. */
  readonly patience: number;
  /** Without timers, the seconds for which a pad seen empty is left alone. */
  readonly shun: number;
  /** How much less a goal is worth when a teammate has the better claim. */
  readonly defer: number;

  /** The gain from a sector that nobody has looked over. */
  readonly curiosity: number;
  /** The share of that gain that is left in a sector seen in part. */
  readonly skim: number;
  /** The preference for sectors ahead over those behind. */
  readonly onward: number;
  /** The gain from looking into a known sector for enemies. */
  readonly patrol: number;
  /** The gain from each item that a sector's totals promise. */
  readonly loot: number;

  /** A factor on the strength that it believes it has, face to face. */
  readonly nerve: number;
  /** The gains from killing an enemy in view, and from getting away from one. */
  readonly zeal: number;
  readonly flight: number;
  /** The gains from following an enemy just lost from view, and from going to a shot just heard. */
  readonly chase: number;
  readonly noise: number;
  /** The gain from finding an enemy that the bot is sure to beat. */
  readonly hunt: number;
  /** The odds in its favour that the bot wants before it seeks out a fight. */
  readonly prudence: number;
  /** The seconds in which the chance of finding an enemy where it was halves. */
  readonly trail: number;
  /** The seconds for which the bot keeps its aim on where an unseen enemy would appear. */
  readonly vigil: number;
  /** The gain from going where an opponent is known to spend its time. */
  readonly stalk: number;
  /** The gain from each kill to be expected on the way to something else. */
  readonly bounty: number;

  // Each adds to the enemies expected in a sector.
  /** For one lately in a sector next to it. */
  readonly spread: number;
  /** For those that have shown there before, whoever they were. */
  readonly traffic: number;
  /** For opponents' haunts, and for places where they have killed the bot. */
  readonly wariness: number;
  /** How much those in the bot's own sector count, which it may leave behind. */
  readonly pressure: number;

  /** The gain from joining a stronger teammate. */
  readonly company: number;
  /** How much of a nearby teammate's strength the bot counts as its own. */
  readonly backup: number;

  // Each adds to the odds of not living to reach a goal.
  /** For being far from teammates. */
  readonly cohesion: number;
  /** For each stronger enemy expected on the way. */
  readonly fear: number;
  /** For the damage that the sectors on the way have cost before. */
  readonly caution: number;
  /** The loss from each unit of strength that dies with the bot. */
  readonly dread: number;
}
