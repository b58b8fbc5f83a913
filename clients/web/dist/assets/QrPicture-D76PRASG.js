import{a}from"./chunk-BF4HW7F3.js";import"./chunk-R4LDMI3C.js";import"./chunk-IGFXDHEV.js";export{a as default};
