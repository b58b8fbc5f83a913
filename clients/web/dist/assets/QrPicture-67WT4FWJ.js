import{a}from"./chunk-YVWU63FV.js";import"./chunk-MDXE64II.js";export{a as default};
