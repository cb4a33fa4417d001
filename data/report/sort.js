// A click on a heading sorts its table: numbers from the greatest, text from A, then the other way.
for (const heading of document.querySelectorAll('thead th')) {
  heading.addEventListener('click', () => {
    const body = heading.closest('table').tBodies[0];
    const cell = (row) => row.cells[heading.cellIndex];
    const numeric = 'value' in cell(body.rows[0]).dataset;
    const before = heading.getAttribute('aria-sort');
    const sign = (before ? before === 'ascending' : numeric) ? -1 : 1;
    const compare = (one, other) => {
      if (!numeric) return sign * one.textContent.localeCompare(other.textContent);
      const [a, b] = [one.dataset.value, other.dataset.value];
      return (a === '') - (b === '') || sign * (a - b);
    };
    body.append(...[...body.rows].sort((one, other) => compare(cell(one), cell(other))));
    for (const other of heading.parentElement.cells) other.removeAttribute('aria-sort');
    heading.setAttribute('aria-sort', sign < 0 ? 'descending' : 'ascending');
  });
}
