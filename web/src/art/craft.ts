/**
 * Our own drawings of spacecraft, of which the icon set has too few. Each gives the right half, in
 * a box from -50 to 50 with the nose up: the `hull` is filled and the `seams` are drawn over it.
 */
export interface Craft {
  hull: string;
  seams: string;
  /** Degrees clockwise. */
  tilt: number;
}

const cockpit = 'M0-14A14 14 0 0 1 0 14ZM11-5L36-3V3L11 5Z';
const canopy = 'M0-9A9 9 0 0 1 0 9M0-3A3 3 0 0 1 0 3M3 0H9M2-2L6-6M2 2L6 6';

export const craft: Record<string, Craft | undefined> = {
  'tie-fighter': { hull: `${cockpit}M31-44L40-30V30L31 44Z`, seams: `${canopy}M31-6V6`, tilt: -12 },
  'tie-interceptor': {
    hull: `${cockpit}M16-46L44-13V13L16 46L34 10V-10Z`,
    seams: `${canopy}M34-6V6`,
    tilt: 14,
  },
  'tie-bomber': {
    hull: 'M2 0A13 13 0 0 1 28 0A13 13 0 0 1 2 0ZM0-4H42V4H0ZM26-38L48-17V17L26 38L39 13V-13Z',
    seams: 'M8 0A7 7 0 0 1 22 0A7 7 0 0 1 8 0M15-7V7',
    tilt: -8,
  },
  'imperial-shuttle': {
    hull: 'M0-49L3-47L7-2H0ZM0-3H13L16 12L8 25H0ZM14 0L50 35L43 42L12 15Z',
    seams: 'M0 6H8L5 13H0M0-3H7M15 3L13 15',
    tilt: 10,
  },
  'landing-craft': {
    hull: 'M0-38L3-36L6-10H0ZM0-11H20L26 4L20 22H0ZM24-3L50 10L48 17L22 10ZM11 22H16L20 34H9Z',
    seams: 'M0-3H11L8 5H0M0 13H14V22M24-1L22 11',
    tilt: -6,
  },
  'star-destroyer': {
    hull: 'M0-56L31 34L15 39H0ZM0 38H4V45H0ZM8 38H15V43H8Z',
    seams: 'M0-44V-6M0-6H4L11 21H0M0 27H13V32H0M11-8L22 28',
    tilt: 52,
  },
  'imperial-carrier': {
    hull: 'M0-44H6L42 22L38 30H0ZM5 29H13V39H5ZM19 29H27V37H19Z',
    seams: 'M0-34H4V-24H0M0-14H15M0 0H23M0 14H31M8-14V30M20 14V30',
    tilt: -48,
  },
  'gozanti-cruiser': {
    hull: 'M0-50L6-46L11-24V34L7 44H0ZM10-2L30 6V18L10 22ZM26 0H35V36H26Z',
    seams: 'M0-39H5M0-24H11M5-16V28M0 34H11M26 6V18M26 29H35',
    tilt: 58,
  },
  'x-wing': {
    hull: 'M0-52L3-46L7 10V36H0ZM6 12L39 18V29L6 35ZM38-22H41V32H38ZM9 6H18V43H9Z',
    seams: 'M0-8H3L4 8H0M9 13H18M18 15V33M28 17V30M9 36H18',
    tilt: 42,
  },
  'y-wing': {
    hull: 'M0-48L6-46L11-26L4-19V24H0ZM3 2H22V13H3ZM18-4Q25-20 32-4V24H18ZM18 23H21V44H18ZM29 23H32V44H29ZM18 42H32V47H18Z',
    seams: 'M0-38H3L4-27H0M18-3H32M18 16H32',
    tilt: -42,
  },
  'b-wing': {
    hull: 'M0-50A9 9 0 0 1 0-32ZM0-33H5V-22H11V-2L6 2L3 44H0ZM10-16L40-13V-8L10-5ZM38-22H42V-2H38ZM0 42H6V51H0Z',
    seams: 'M0-45A4 4 0 0 1 0-37M0-17H7V-7H0M0 14H5',
    tilt: 28,
  },
  'u-wing': {
    hull: 'M0-10H6L11 2V34H0ZM10-52L15-48L22 6V24H10ZM17 18H27V45H17Z',
    seams: 'M0-3H4L6 7H0M11 2V26M17 24H27M17 38H27M0 18H6V30',
    tilt: 50,
  },
  snowspeeder: {
    hull: 'M0-28H11L44 16V28H12V36H0ZM15-46H19V-10H15Z',
    seams: 'M0-16H5L7 14H0M0-2H6M13-20V28M21-6V28M28 14H39V23H28Z',
    tilt: -35,
  },
  'rebel-transport': {
    hull: 'M0-52Q17-40 18 0T7 46H0ZM0 44H4V52H0Z',
    seams: 'M0-34H11M0-18H16M0-2H18M0 14H17M0 22H4V36H0',
    tilt: 68,
  },
  'hammerhead-corvette': {
    hull: 'M0-48H20L25-38L19-31H0ZM0-32H6V-14L11-8V16L7 24H0ZM0 22H20V30H0ZM12 16H23V47H12ZM0 28H6V50H0Z',
    seams: 'M0-41H15M0-8H11M0 4H11M12 39H23M0 41H6',
    tilt: 60,
  },
  'mon-calamari-cruiser': {
    hull: 'M0-55Q10-48 13-16Q30 0 27 18Q24 28 14 30Q13 44 7 48H0Z',
    seams: 'M0-34Q6-26 0-16M13-8Q22 6 15 18Q9 6 13-8M0 0Q8 14 0 28M0 39H11',
    tilt: -58,
  },
  'c-roc-cruiser': {
    hull: 'M0-50L8-43L10-14V40H0ZM9-16L28-6V18L9 26ZM13 22H21V44H13ZM23 16H31V39H23Z',
    seams: 'M0-38H5M0-24H9M10-12V24M15-5H24V3H15ZM15 8H24V15H15ZM0 32H10',
    tilt: -62,
  },
  'blockade-runner': {
    hull: 'M0-50H12L16-44L12-37H0ZM0-38H5V-14H12V2H7V22H0ZM0 20L24 26V36H0ZM1 35H7V49H1ZM9 35H15V49H9ZM17 35H23V49H17Z',
    seams: 'M0-44H9M0-10A4 4 0 0 1 0-2M0 12H7M0 29H24',
    tilt: 64,
  },
  'nebulon-b-frigate': {
    hull: 'M0-52H8L22-42V-35L13-32L17-24L7-16H0ZM0-17H3V22H0ZM0 20H9L17 28V43H0ZM3 42H12V50H3Z',
    seams: 'M0-42H15M0-32H13M0-24H10M0 29H11V38H0',
    tilt: -70,
  },
};
