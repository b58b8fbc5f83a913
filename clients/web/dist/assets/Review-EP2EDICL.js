import{a}from"./chunk-XS7LQNG2.js";import"./chunk-GJFX4RLN.js";import"./chunk-42CUZGAQ.js";import"./chunk-CCUJ5LTJ.js";import"./chunk-LCEST6IL.js";import"./chunk-REXAEK2Y.js";export{a as default};
