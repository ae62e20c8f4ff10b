export { ClubPage } from './ClubPage';
export { ClubsPage } from './ClubsPage';
export { LeaguePage } from './LeaguePage';
