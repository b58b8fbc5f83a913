import{a}from"./chunk-5I2YPI7T.js";import"./chunk-R4LDMI3C.js";import"./chunk-ZJUTKE26.js";export{a as default};
