import type { Groups } from "../../table/options/rules";

/** An option comes after the one that it needs, so that nothing moves under a finger as it comes or goes. */
export default {
  deal: ["hand", "whots", "deck"],
  turn: ["decking", "must_play"],
  specials: ["hold_on", "market_again", "suspension", "star_eight"],
  picks: ["two_answer", "whot_blocks", "pick_three", "five_answer"],
  ending: ["last_card_penalty", "semi_last_card", "finish_on_special", "empty_market"],
} satisfies Groups;
