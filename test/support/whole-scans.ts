export { wholeScans } from '@starwake/testing';
