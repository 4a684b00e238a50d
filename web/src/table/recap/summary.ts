/** All that a recap says, in the reader's language. The picture and its text alternative are both made from it. */

import { currentLanguage, isolate, t } from "../../locales";
import type { MemberView, TableView } from "../../net/messages";
import { namesOf } from "../narration";
import { matchOf, matchSummary } from "../options/matches";
import { type Line, standings } from "../result/standings";
import { type Moment, momentsOf } from "./moments";

export interface Row {
  member: MemberView;
  place: number;
  /** Why their place or their score is not what their hands would make it. */
  note: string;
  score: string;
}

export interface Summary {
  game: string;
  terms: string;
  date: string;
  /** The champions, or else those who lead. */
  heroes: MemberView[];
  /** With `feat`, it makes the headline. */
  names: string;
  feat: string;
  after: string;
  /** What the rows' scores mean. */
  counted: string;
  rows: Row[];
  moments: { kind: Moment["kind"]; title: string; text: string }[];
}

/** More heroes than this are counted, not named. */
const NAMED = 3;

export function summaryOf(table: TableView, day: Date): Summary {
  const { kind } = matchOf(table.settings);
  const { rounds = [], champions = [] } = table.match;
  const lines = linesOf(table);
  const over = champions.length > 0;
  const heroes = lines.flatMap((line) => (line.place === lines[0]?.place ? line.member : []));
  const count = heroes.length;

  function scoreOf({ member, wins, points, out, champion }: Line): string {
    if (kind !== "knockout") return String(kind === "points" ? points : wins);
    if (!out) return t(champion && count === 1 ? "recap:lastIn" : "frame:scores.in");
    const round = rounds.find(({ knocked_out }) => knocked_out.includes(member.id))?.number;
    return round ? t("recap:outIn", { round }) : t("frame:scores.out");
  }

  function noteOf({ stopped, handicap }: Line): string {
    const added = kind === "points" && handicap && t("recap:handicap", { count: handicap });
    return [stopped && t(`frame:scores.${stopped}`), added].filter(Boolean).join(", ");
  }

  return {
    game: table.settings.game.replace(/^./, (first) => first.toUpperCase()),
    terms: matchSummary(table.settings),
    date: dateOf(day),
    heroes,
    names: count > NAMED ? t("recap:crowd", { count }) : namesOf(heroes),
    feat: t(`recap:feat.${over ? "won" : kind === "knockout" ? "stillIn" : "leads"}`, { count }),
    after: t("recap:after", { count: rounds.at(-1)?.number ?? 0 }),
    counted: t(`recap:counted.${kind === "tally" ? "wins" : kind}`),
    rows: lines.map((line) => ({
      member: line.member,
      place: line.place,
      note: noteOf(line),
      score: scoreOf(line),
    })),
    moments: momentsOf(kind, rounds, lines).map(({ kind, members, round, count }) => {
      const names = namesOf(table.members.filter(({ id }) => members.includes(id)));
      return {
        kind,
        title: t(`recap:moments.${kind}.title`),
        text: t(`recap:moments.${kind}.text`, { names, round, count }),
      };
    }),
  };
}

/** The scoreboard lets leavers drop off a table that plays for fun. Those who won a round were part of its night. */
function linesOf(table: TableView): Line[] {
  const winners = table.match.standings?.flatMap(({ member, wins }) => (wins ? member : [])) ?? [];
  return standings({ ...table, seats: [...table.seats, ...winners] });
}

/** In the page's language, as it is written in the reader's own country. */
function dateOf(day: Date): string {
  const language = currentLanguage();
  const regional = navigator.languages.filter((tag) => tag.startsWith(`${language}-`));
  return day.toLocaleDateString([...regional, language, "en-NG"], { dateStyle: "long" });
}

export function describe({ game, terms, date, names, feat, after, counted, rows, moments }: Summary): string {
  const scores = rows.map(
    ({ member, place, note, score }) => `${place}. ${isolate(member.name)}${note && ` (${note})`}: ${score}`,
  );
  const sentences = [
    [t("ui:product"), game, terms, date].join(", "),
    `${names} ${feat}`,
    after,
    `${counted}: ${scores.join("; ")}`,
    ...moments.flatMap(({ title, text }) => [title, text]),
  ];
  return sentences.map((sentence) => sentence.replace(/[^.!]$/, "$&.")).join(" ");
}
