import"./chunk-JRTUPJHK.js";
