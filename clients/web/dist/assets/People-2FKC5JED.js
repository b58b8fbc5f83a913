import{b as a,c as b,d as c}from"./chunk-Q2VXYZ5E.js";import"./chunk-PCMGWTMK.js";import"./chunk-RBRMOLIZ.js";import"./chunk-REXAEK2Y.js";export{a as CallButton,b as PeopleList,c as default};
