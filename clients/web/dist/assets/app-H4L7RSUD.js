import"./chunk-CHWW7ZVR.js";
