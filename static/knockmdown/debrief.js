export const slides = () => [];
export const appendix = () => [];
