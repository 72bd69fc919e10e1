name: keryx
version: 0.2.0
description: Lasting local memory, with no API key
# Also loaded as an ordinary plugin when `plugins.enabled` names it, since a memory provider gets no hooks.
kind: standalone
