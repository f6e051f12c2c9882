/** The words of the frame, and of the parts that all screens have. */

/** @import { OfCount, OfName } from "../types.js" */
import { wording } from "./language.js";

export const shared = wording({
  en: {
    frame: {
      screens: "Screens",
      language: "Language",
      storesNothing: "The service stores nothing. What you enter is kept in this tab.",
      api: "The API",
    },
    screens: {
      sheets: {
        title: "Check sheets",
        lead: "Every figure on your score sheets is checked, and the tournament is ranked.",
      },
      score: { title: "Score a hand", lead: "Tap in what happened, and see the arithmetic." },
      table: { title: "Table", lead: "Try any card. An illegal one gets a ruling, with its rule." },
    },
    key: {
      title: "This service needs a key",
      about: "Whoever runs it can give you one. It is kept for this tab only.",
      label: "Key",
      use: "Use this key",
      refused: "That key is not one of the service's.",
      forget: "Forget the key",
    },

    trouble: {
      waiting: "Waiting for the service…",
      noConnection: "The service cannot be reached. Nothing that you entered is lost.",
      tryAgain: "Try again",
    },
    controls: {
      game: "Card game",
      add: "Add",
      remove: "Remove",
      cancel: "Cancel",
      less: /** @type {OfName} */ ((label) => `One less: ${label}`),
      more: /** @type {OfName} */ ((label) => `One more: ${label}`),
      pickCards: /** @type {OfCount} */ ((count) => `Pick cards (${count})`),
      quoted: /** @type {OfName} */ ((label) => `“${label}”`),
    },
    rules: {
      title: "Rules",
      preset: "Preset",
      aboutPresets: "About the presets",
      use: /** @type {OfName} */ ((preset) => `Use ${preset}`),
      houseRules: "House rules",
      changed: /** @type {OfCount} */ ((count) => `${count} changed`),
      reset: /** @type {OfName} */ ((preset) => `Back to ${preset}`),
      resetQuestion: "Discard your house rules?",
      discard: "Discard them",
      fillIn: "A number is missing here.",
      on: "yes",
      off: "no",
      none: "none",
    },
    score: { won: "Won", lost: "Lost" },
    ending: {
      wonBy: /** @type {OfName} */ ((winners) => `Won by ${winners}`),
      draw: "A draw",
      because: /** @type {OfName} */ ((reason) => `The game is over: ${reason}.`),
    },
    places: {
      s: "South",
      sw: "South-west",
      w: "West",
      nw: "North-west",
      n: "North",
      ne: "North-east",
      e: "East",
      se: "South-east",
    },
    player: /** @type {OfCount} */ ((number) => `Player ${number}`),
    cards: {
      faceDown: "A card face down",
      indexes: /** @type {Record<string, string>} */ ({ T: "10", X1: "Big", X2: "Little" }),
    },
  },
  de: {
    frame: {
      screens: "Ansichten",
      language: "Sprache",
      storesNothing: "Der Dienst speichert nichts. Ihre Eingaben bleiben in diesem Tab erhalten.",
      api: "Die API",
    },
    screens: {
      sheets: {
        title: "Listen prüfen",
        lead: "Jede Zahl auf Ihren Spiellisten wird geprüft, und die Rangliste wird erstellt.",
      },
      score: {
        title: "Spiel werten",
        lead: "Tippen Sie ein, was war, und sehen Sie die Rechnung.",
      },
      table: {
        title: "Tisch",
        lead: "Probieren Sie jede Karte. Ist sie nicht erlaubt, erfahren Sie den Grund und die Regel.",
      },
    },
    key: {
      title: "Dieser Dienst verlangt einen Schlüssel",
      about: "Sie erhalten ihn vom Betreiber. Er wird nur für diesen Tab gemerkt.",
      label: "Schlüssel",
      use: "Schlüssel verwenden",
      refused: "Diesen Schlüssel kennt der Dienst nicht.",
      forget: "Schlüssel vergessen",
    },

    trouble: {
      waiting: "Warten auf den Dienst …",
      noConnection: "Der Dienst ist nicht erreichbar. Ihre Eingaben gehen nicht verloren.",
      tryAgain: "Erneut versuchen",
    },
    controls: {
      game: "Kartenspiel",
      add: "Hinzufügen",
      remove: "Entfernen",
      cancel: "Abbrechen",
      less: (label) => `Eins weniger: ${label}`,
      more: (label) => `Eins mehr: ${label}`,
      pickCards: (count) => `Karten wählen (${count})`,
      quoted: (label) => `„${label}“`,
    },
    rules: {
      title: "Regeln",
      preset: "Regelwerk",
      aboutPresets: "Über die Regelwerke",
      use: (preset) => `${preset} verwenden`,
      houseRules: "Hausregeln",
      changed: (count) => `${count} geändert`,
      reset: (preset) => `Zurück zu ${preset}`,
      resetQuestion: "Ihre Hausregeln verwerfen?",
      discard: "Verwerfen",
      fillIn: "Hier fehlt eine Zahl.",
      on: "ja",
      off: "nein",
      none: "keine",
    },
    score: { won: "Gewonnen", lost: "Verloren" },
    ending: {
      wonBy: (winners) => `Sieg für ${winners}`,
      draw: "Unentschieden",
      because: (reason) => `Die Partie ist zu Ende: ${reason}.`,
    },
    places: {
      s: "Süd",
      sw: "Südwest",
      w: "West",
      nw: "Nordwest",
      n: "Nord",
      ne: "Nordost",
      e: "Ost",
      se: "Südost",
    },
    player: (number) => `Spieler ${number}`,
    cards: {
      faceDown: "Eine verdeckte Karte",
      indexes: { T: "10", J: "B", Q: "D", X1: "Groß", X2: "Klein" },
    },
  },
});
