export { type Parcel, packParcel, pageHolding } from './parcel.ts';
