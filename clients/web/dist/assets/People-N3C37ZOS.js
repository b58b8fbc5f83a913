import{b as a,c as b,d as c}from"./chunk-YEKK6ZJ2.js";import"./chunk-CNJJGPUV.js";import"./chunk-2GLB3NV4.js";import"./chunk-CHWW7ZVR.js";export{a as CallButton,b as PeopleList,c as default};
