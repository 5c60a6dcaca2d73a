// `@starwake/plugin-explorer/browser`: what the module of a plugin's view can import.

export { Fragment, h } from 'preact';
export { useEffect, useMemo, useRef, useState } from 'preact/hooks';

export { type Candle, CandleChart } from './charts/candles.js';
export { get, type Loaded, type LoadOptions, useApi, useLoad } from './data/loading.js';
export { symbolOf, tokenOf } from './data/tokens.js';
export { isRecord, type Json, type ListPage, type Row, type Serialized } from './data/types.js';
export { plainNumber } from './filters/typed.js';
export { abridge, formatAmount, formatCount, formatPrice } from './format.js';
export { changed, navigate } from './location.js';
export { JsonLink } from './parts/api-links.js';
export { Field, Form } from './parts/forms.js';
export {
  Badge,
  Card,
  type Child,
  Choices,
  Copyable,
  Empty,
  Facts,
  Folded,
  Grid,
  Heading,
  Notice,
  Paged,
} from './parts/layout.js';
export type { ViewProps } from './parts/plugin-view.js';
export { Redirect } from './parts/redirect.js';
export { Show } from './parts/states.js';
export { Amount, Figure, IdLink, LedgerLink, Pair, Summary, Time, Tree } from './parts/values.js';
export { href, type Query } from './paths.js';
export { Rows } from './tables/cells.js';
