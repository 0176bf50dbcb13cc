import { listWarnings } from './list-warnings';
import { resultWarnings, toolWarnings } from './tool-warnings';

const titles = (advice) => advice.map(({ title }) => title);

describe('toolWarnings', () => {
  const tool = (extra): any => ({
    name: 'n'.repeat(30 + extra),
    description: 'd'.repeat(500 + extra),
    inputSchema: { properties: { a: { description: 'p'.repeat(150 + extra) } } },
  });

  it('is silent at the advised lengths, and warns past them', () => {
    expect(toolWarnings(tool(0))).toEqual([]);
    expect(titles(toolWarnings(tool(1))).map((title) => title.slice(33))).toEqual([
      'the name has 31 characters',
      'the description has 501 characters',
      'the description of a has 151 characters',
    ]);
  });

  it("does not count the choices' labels that the library adds to a description", () => {
    const description = `${'p'.repeat(150)} ("s" = Small; "l" = Large)`;
    const inputSchema = {
      properties: { a: { description, enum: ['s', 'l'] }, b: { description } },
    };
    expect(titles(toolWarnings({ ...tool(0), name: 't', inputSchema }))).toEqual([
      't: the description of b has 177 characters',
    ]);
  });

  it('names the parameters without a description, but not their groups', () => {
    const inputSchema = { properties: { a: {}, group: { properties: { b: {} } } } };
    expect(titles(toolWarnings({ ...tool(0), name: 't', inputSchema }))).toEqual([
      't: no description for a, group.b',
    ]);
  });
});

it('resultWarnings warns once of the longest result', () => {
  const entries: any = [1500, 1700, 1600].map((length) => ({
    type: 'call',
    toolName: 't',
    end: { length },
  }));
  expect(titles(resultWarnings(entries))).toEqual(['t: a result has 1700 characters']);
});

it('listWarnings warns from 40 tools and 80% of the other limits, and counts bytes', () => {
  const list = (tools, characters, changes) => ({
    tools: Array(tools),
    descriptors: 'é'.repeat(characters),
    changes,
  });
  expect(listWarnings(list(39, 26_214, 7))).toEqual([]);
  expect(titles(listWarnings(list(40, 26_215, 8)))).toEqual([
    '40 tools',
    '52430 bytes of tool descriptors',
    '8 changes of the list in one page load',
  ]);
});
