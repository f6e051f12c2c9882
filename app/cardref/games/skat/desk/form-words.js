/** The words of what the form asks besides the facts, whose titles come from the service. */

import { wording } from "../../words/language.js";

export const words = wording({
  en: {
    theList: "The length of the list",
    games: "Games agreed",
    /** @param {unknown} name */
    deals: (name) => [name, " deals."],
    passed: "Passed in",
    withOrWithout: "With or without",
    with: "With",
    without: "Without",
    result: "Result",
    lost: "Lost",
    counted: "By card points",
    early: "Ended early",
    when: "When",
    atOnce: "Before any trick",
    later: "Later",
  },
  de: {
    theList: "Die Länge der Liste",
    games: "Vereinbarte Spiele",
    deals: (name) => [name, " gibt."],
    passed: "Eingepasst",
    withOrWithout: "Mit oder ohne",
    with: "Mit",
    without: "Ohne",
    result: "Ausgang",
    lost: "Verloren",
    counted: "Nach Augen",
    early: "Vorzeitig beendet",
    when: "Wann",
    atOnce: "Vor dem ersten Stich",
    later: "Später",
  },
});
