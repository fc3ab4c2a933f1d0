/** Whether another site shows this page in a frame. */
export const embedded = window.top !== window.self;
