// A small model-labelled history, with questions of the kinds that public benchmarks do not ask. No weight is fitted on it.
import type { Message } from "../../src/store/records.ts";
import { daysAgo, message } from "./support.ts";

/** A conversation in which the user and the assistant take turns. */
const chat = (days: number, ...turns: string[]): Message[] =>
  turns.map((text, turn) =>
    message(text, {
      conversation: `day-${days}`,
      role: turn % 2 ? "assistant" : "user",
      at: daysAgo(days) + turn * 60_000,
    }),
  );

export const MINUTES = Array.from(
  { length: 130 },
  (_, item) =>
    `Item ${item}: the committee reviewed the quarterly maintenance schedule and agreed to revisit the drainage estimate.`,
).join(" ");

export const HISTORY: Message[] = [
  ...chat(
    200,
    "My dog is called Biscuit, he's a beagle.",
    "Beagles are great company. How old is he?",
    "Four in September.",
    "A lively age.",
  ),
  ...chat(190, "My address is 12 Alder Road, Bristol.", "Noted."),
  ...chat(
    180,
    "Find me a curry recipe for Friday. I'm allergic to cashews, so leave out any with nuts.",
    "Try a chickpea and spinach curry: fry onion, add spices and tomatoes, then simmer for twenty minutes.",
  ),
  ...chat(
    170,
    "My colleague Nadia is a marine biologist.",
    "Interesting field.",
    "Nadia's sister runs a bakery in Ghent.",
    "Ghent has fine bakeries.",
  ),
  ...chat(165, "Oliver's sister is a judge in Leeds.", "A demanding post."),
  ...chat(
    160,
    "The build fails with ERR_OSSL_EVP_UNSUPPORTED on the old frontend.",
    "Set NODE_OPTIONS=--openssl-legacy-provider, or upgrade webpack to version 5.",
  ),
  ...chat(
    150,
    "Invoice INV-2025-0417 is still unpaid.",
    "I can draft a reminder.",
    "Invoice INV-2025-0471 was paid yesterday.",
    "Good.",
  ),
  ...chat(140, "I can't stand crowded resorts, I'd much rather be somewhere quiet.", "Understood."),
  ...chat(
    130,
    "How do I rotate logs for nginx?",
    "Use logrotate: put a file in /etc/logrotate.d with daily, compress, and a postrotate step that sends USR1.",
  ),
  ...chat(
    120,
    `Here are the minutes, please tidy them. ${MINUTES} Oh, and the code for the bike shed is 4471.`,
    "Here are the tidied minutes.",
  ),
  ...chat(
    115,
    `Proofread this please. ${MINUTES} Unrelated, but my mother is having her hip replaced on the ninth.`,
    "Done.",
  ),
  ...chat(110, "We ate at a wonderful Ethiopian restaurant called Lalibela.", "Injera is a treat."),
  ...chat(
    100,
    "I've been learning the cello for about a year.",
    "How is it going?",
    "Slowly. Thumb position hurts.",
    "That eases with practice.",
  ),
  ...chat(90, "Our production cluster is on Kubernetes 1.29 in eu-west-2.", "Noted."),
  ...chat(80, "I bought a second-hand Brompton for commuting.", "They fold well."),
  ...chat(70, "What's a good way to store basil?", "Stand it in water on the counter, like cut flowers."),
  ...chat(60, "My gym membership costs 35 pounds a month.", "Reasonable."),
  ...chat(
    55,
    "Compare index funds and ETFs for me.",
    "Both track a market. ETFs trade all day, while index funds price once.",
  ),
  ...chat(50, "Unsere Kinder spielen gern in den Gärten der Nachbarn.", "Das klingt schön."),
  ...chat(48, "Compré dos guitarras en Málaga.", "¡Qué bien!"),
  ...chat(46, "Вчера я гулял с собаками в парке Горького.", "Хорошая прогулка."),
  ...chat(
    44,
    "我下个月要去北京出差，住在王府井附近。",
    "好的。",
    "我的笔记本是MacBook，密码提示是猫的名字。",
    "记住了。",
  ),
  ...chat(42, "来週の金曜日に歯医者の予約があります。", "承知しました。"),
  ...chat(40, "ฉันชอบกินข้าวซอยที่ร้านใกล้บ้าน", "น่าอร่อย"),
  ...chat(38, "우리 강아지는 초코라고 불러요.", "귀엽네요."),
  ...chat(36, "Les chevaux de ma tante s'appellent Éclair et Brume.", "De jolis noms."),
  ...chat(34, "Kupiłem nowy samochód w Krakowie.", "Gratulacje."),
  ...chat(20, "We've moved. My address is now 3 Quay Street, Cardiff.", "Congratulations."),
  ...chat(10, "My gym membership costs 42 pounds a month now.", "That is quite a rise."),
  ...chat(1, "Help me name a sourdough starter.", "How about Doughvid?"),
];

export interface Case {
  ask: string;
  previous?: string;
  /** Part of the message that should come first. */
  finds: string;
}

/** Words are enough for these. */
export const BY_WORDS: Record<string, Case[]> = {
  "a plain question": [
    { ask: "what's my dog's name?", finds: "Biscuit" },
    { ask: "Which Kubernetes version is production on?", finds: "1.29" },
    { ask: "what did I buy for commuting", finds: "Brompton" },
  ],
  "a follow-up": [
    { ask: "and her sister?", previous: "What does Nadia do?", finds: "bakery in Ghent" },
    { ask: "what about his sister?", previous: "Have I mentioned Oliver?", finds: "judge in Leeds" },
  ],
  "a follow-up with no subject": [{ ask: "where is she?", previous: "Tell me about Oliver's sister", finds: "Leeds" }],
  "a new subject after another": [
    { ask: "what's my dog's name?", previous: "How do I rotate nginx logs?", finds: "Biscuit" },
  ],
  "a fact at the end of a long message": [{ ask: "what's the bike shed code?", finds: "4471" }],
  "a value that changed": [
    { ask: "what's my address?", finds: "Quay Street" },
    { ask: "How much does my gym membership cost?", finds: "42 pounds" },
  ],
  "an exact identifier": [
    { ask: "INV-2025-0417", finds: "INV-2025-0417" },
    { ask: "was inv-2025-0471 paid?", finds: "INV-2025-0471" },
    { ask: "I'm seeing ERR_OSSL_EVP_UNSUPPORTED again", finds: "ERR_OSSL" },
  ],
  "a typo": [
    { ask: "the Ethiopain restuarant", finds: "Lalibela" },
    { ask: "which kuberntes version", finds: "1.29" },
    { ask: "my bormpton", finds: "Brompton" },
  ],
  "one word": [
    { ask: "cello", finds: "learning the cello" },
    { ask: "Lalibela", finds: "Lalibela" },
    { ask: "postrotate", finds: "USR1" },
  ],
  "five pages": [
    {
      ask: `What is my dog called?\n${Array.from({ length: 1500 }, (_, line) => `warning: unit${line} timed out`).join("\n")}`,
      finds: "Biscuit",
    },
    {
      ask: `${"The tide tables for the estuary list high water twice daily, with heights in metres. ".repeat(180)}\nAnyway, what is my dog called?`,
      finds: "Biscuit",
    },
  ],
  "a date": [{ ask: "what did we talk about yesterday?", finds: "sourdough" }],
  "an inflected or unaccented word": [
    { ask: "Wo spielt das Kind? Im Garten?", finds: "Gärten" },
    { ask: "¿dónde compré la guitarra?", finds: "Málaga" },
    { ask: "MALAGA", finds: "Málaga" },
    { ask: "где гуляет моя собака?", finds: "Горького" },
    { ask: "Comment s'appelle le cheval de ma tante ?", finds: "Éclair" },
    { ask: "Co wiesz o moim samochodzie?", finds: "Krakowie" },
  ],
  "a script without spaces": [
    { ask: "我什么时候去北京？", finds: "王府井" },
    { ask: "出差", finds: "王府井" },
    { ask: "我的macbook密码提示是什么", finds: "MacBook" },
    { ask: "MacBook", finds: "MacBook" },
    { ask: "歯医者の予約はいつ？", finds: "金曜日" },
    { ask: "ฉันชอบกินอะไร", finds: "ข้าวซอย" },
    { ask: "강아지 이름이 뭐예요?", finds: "초코" },
  ],
};

/** These share no telling word with their answer. */
export const BY_MEANING: Case[] = [
  { ask: "Is there any food I can't eat?", finds: "cashews" },
  { ask: "what pet do I have?", finds: "Biscuit" },
  { ask: "Which musical instrument do I play?", finds: "learning the cello" },
  { ask: "Can you suggest a holiday destination for me?", finds: "crowded resorts" },
  { ask: "When is mum's surgery?", finds: "hip replaced" },
  { ask: "what's my folding bicycle?", finds: "Brompton" },
  { ask: "where did we have African food", finds: "Lalibela" },
];

export const UNRELATED = [
  "hi",
  "thanks",
  "ok, go ahead",
  "👍",
  "explain TCP handshakes",
  "Who wrote Moby-Dick?",
  "write a sonnet about a glacier",
  "What is the boiling point of ethanol?",
  "implement quicksort in Haskell",
  "How many moons does Neptune have?",
  "Summarise the plot of Hamlet in three sentences.",
  "why do cats purr",
  "draft a press release for a new electric ferry",
  "what is the derivative of x squared",
  "How does a nuclear reactor work?",
  "give me five synonyms for happy",
  "火山是怎么形成的？",
  "Wer hat die Glühbirne erfunden?",
  "¿Cuántos huesos tiene una jirafa?",
  "Сколько лет живут черепахи?",
];
