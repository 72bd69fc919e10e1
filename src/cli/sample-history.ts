/** Made-up conversations for `keryx demo`. In each, the user and the agent speak in turn. */
export const SAMPLE_HISTORY: { daysAgo: number; said: string[] }[] = [
  {
    daysAgo: 41,
    said: [
      "The nightly backup of the photo server failed again with 'no space left on device'.",
      "Old restic snapshots have filled /mnt/vault. I pruned them, and the job now keeps the last 14.",
      "Good. Run that backup at 03:30 instead of midnight, when nobody is uploading.",
      "Done: the systemd timer now fires at 03:30.",
    ],
  },
  {
    daysAgo: 26,
    said: [
      "Find me a curry recipe for Friday. I'm allergic to cashews, so leave out any with nuts.",
      "Chana masala has none: chickpeas, tomatoes, onion, ginger and garam masala.",
    ],
  },
  {
    daysAgo: 12,
    said: [
      "I booked the night train to Vienna for 14 March. The booking code is QX7-4410.",
      "It arrives at 09:05. Shall I look for a hotel near the station?",
      "No need, I'm staying with my cousin.",
      "Then the trip is settled.",
    ],
  },
  {
    daysAgo: 3,
    said: [
      "My bike's rear brake squeals when it rains.",
      "Clean the rotor with isopropyl alcohol first. If it goes on squealing, the pads need replacing.",
    ],
  },
];

/** Each opens a new conversation. The history has nothing on the last. */
export const SAMPLE_QUESTIONS = [
  "What time does the photo backup run?",
  "Do I have any food allergies?",
  "What was the code for my train ticket?",
  "Write a haiku about the sea.",
];
