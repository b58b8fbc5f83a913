import"./chunk-IGFXDHEV.js";
