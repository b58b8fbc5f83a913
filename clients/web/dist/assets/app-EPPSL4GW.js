import"./chunk-ZJUTKE26.js";
