import{a}from"./chunk-BG3PFWD6.js";import"./chunk-RAEKCYL3.js";import"./chunk-GJFX4RLN.js";import"./chunk-42CUZGAQ.js";import"./chunk-REXAEK2Y.js";export{a as default};
