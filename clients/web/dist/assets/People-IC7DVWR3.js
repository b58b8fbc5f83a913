import{b as a,c as b,d as c}from"./chunk-YBJRCEHH.js";import"./chunk-7KAOKBJW.js";import"./chunk-3BZCRY7F.js";import"./chunk-JRTUPJHK.js";export{a as CallButton,b as PeopleList,c as default};
